# Netlib's BLAS test programs, run on the device. NETLIB_FLAGS goes to testing/netlib/run.

NETLIB := $(call objects_of,$(call sources_in,testing/netlib,*.cpp))

# The adapter only moves small arrays, and has many routines to compile.
$(NETLIB): private override CXXFLAGS += -O1

.PHONY: test-netlib-cpu test-netlib-gpu

lib/libtephra_netlib.so: $(NETLIB) build/testing/harness/session.o | $(SHARED)
	@echo link $@
	@$(CXX) -shared $(LDFLAGS) $^ $(call link_tephra,..) -o $@

test: test-netlib-cpu test-netlib-gpu

test-netlib-cpu test-netlib-gpu: test-netlib-%: lib/libtephra_netlib.so
	TEPHRA_KERNELS=$* testing/netlib/run $(NETLIB_FLAGS)
