# The drivers, the suite and the benchmark. The Makefile at the top includes this.

HARNESS := $(call objects_of,$(call sources_in,testing/harness,*.cpp))
TESTERS := $(call objects_of,$(call sources_in,testing/testers,*.cpp))
SUITE   := $(call objects_of,$(call sources_in,testing/suite,*.cpp))
BENCH   := $(call objects_of,$(call sources_in,testing/bench,*.cpp))

HOST_BLAS := $(LINK_BLAS) -Wl,--no-as-needed $(TMG_LIB) -Wl,--as-needed

# Catch2's macros are slow to optimise, and their speed does not matter.
CATCH := build/testing/suite/precompiled.hpp
$(SUITE) $(CATCH).gch: private override CXXFLAGS += -O0 $$(pkg-config --cflags catch2)
$(SUITE): | $(CATCH).gch
$(SUITE): PRECOMPILED = -include $(CATCH)
build/testing/suite/main.o: PRECOMPILED =

.PHONY: drivers bench test test-cpu test-gpu test-matrix test-native test-runtime test-tools \
        test-gpu-doubles test-devices test-ilp64-syntax test-engines test-twins

# One program, linked under each driver's name.
drivers: build/testing/drivers.made
build/testing/drivers.made: build/testing/driver
	@echo link the drivers in testing/
	@rm -f testing/testing_*
	@names=$$($< --list) && for name in $$names; do ln -s ../$< testing/$$name; done
	@touch $@

# Once installed, it lies one folder below the library.
build/testing/driver: build/testing/driver.o $(HARNESS) $(TESTERS) | $(SHARED)
	@echo link $@
	@$(CXX) $(LDFLAGS) $^ -Wl,-rpath,'$$ORIGIN/..' $(call link_tephra,../..) $(HOST_BLAS) -o $@

build/testing/run-suite: $(SUITE) $(HARNESS) $(TESTERS) | $(SHARED)
	@echo link $@
	@$(CXX) $(LDFLAGS) $^ $(call link_tephra,../..) $(HOST_BLAS) $$(pkg-config --libs catch2) -ldl -o $@

bench: testing/tephra-bench
testing/tephra-bench: $(BENCH) $(HARNESS) $(TESTERS) | $(SHARED)
	@echo link $@
	@$(CXX) $(LDFLAGS) $^ $(call link_tephra,..) $(HOST_BLAS) -o $@

# The parts run side by side, and OpenBLAS's idle threads would spin on the cores that they need.
test-%: export OPENBLAS_NUM_THREADS = 1

# On a CPU that it does not know, OpenBLAS 0.3.21 falls back to SSE3 kernels, whose strtri crashes.
# Our programs avoid that, but these tests also run those of others.
ifneq ($(shell grep -slw avx2 /proc/cpuinfo),)
test-offload test-offload-% test-scalapack test-scalapack-% test-netlib-%: \
  export OPENBLAS_CORETYPE ?= Haswell
endif

# With the default, sm_90, these profiles have every instruction between them.
TWINS := sm_75 sm_80 gfx942 gfx1100 gfx1201 dg2 pvc

# These compile hundreds of kernels. PoCL does that in half the time when Tephra keeps no copy, and
# has a cache of its own.
COMPILING_TESTS := test-fortran test-python test-install test-packages test-packages-all \
                   test-cpu test-gpu test-gpu-doubles test-matrix test-devices test-netlib-cpu test-netlib-gpu \
                   test-netlib-emulated \
                   test-streaming test-offload test-offload-netlib test-offload-netlib-all \
                   test-offload-python test-offload-python-all test-wheel test-wheel-all \
                   test-scalapack test-scalapack-all test-random test-faults test-faults-all \
                   $(addprefix test-twins-,$(TWINS)) test-asan test-asan-all test-tsan test-tsan-all
$(COMPILING_TESTS): private export POCL_CACHE_DIR = $(CURDIR)/build/pocl-cache
$(COMPILING_TESTS): private export XDG_CACHE_HOME =
$(COMPILING_TESTS): private export HOME =

# Naming what to leave out would otherwise let Catch2 2 run the hidden cases.
ROUTINE_TESTS := '~[runtime]~[.]'

test: test-gpu test-cpu test-matrix test-native test-runtime test-tools test-devices

test-runtime: build/testing/run-suite
	$< '[runtime]'

test-tools: all build/testing/run-suite build/testing/lesser_device.so
	testing/check-tools

SHIMS := for_oclgrind lesser_device nvidia_device recording_device small_device whole_buffers
$(SHIMS:%=build/testing/%.so): build/testing/%.so: testing/shim/%.c
	@mkdir -p $(@D)
	$(CC) $(OUR_C) $(CFLAGS) -fPIC -shared $(LDFLAGS) $< -ldl -o $@

test-devices: build/testing/run-suite tephra-info
	@if TEPHRA_DEVICE=portable ./tephra-info >/dev/null 2>&1; then \
	  TEPHRA_DEVICE=portable POCL_DEVICES='pthread pthread pthread' $< '[three-devices]'; \
	else \
	  echo 'Skipped, since it needs PoCL: the factorizations on several devices.'; \
	fi

# The one family that needs its hardware.
test-native: build/testing/run-suite tephra-info
	@if ./tephra-info | grep -q 'kernel family: matrix$$'; then \
	  echo 'On the matrix units:' && $< $(ROUTINE_TESTS); \
	fi

test-cpu test-gpu: test-%: build/testing/run-suite
	TEPHRA_KERNELS=$* $< $(ROUTINE_TESTS)

# QUICK=1 halves the longest part: the GPU kernels meet double precision only in these routines.
DOUBLE_SAMPLE := testing_dgetrf_gpu,testing_dpotrf_gpu,testing_zgeqrf2_gpu,testing_zhetrd_gpu
ifeq ($(QUICK),1)
test-gpu test-matrix test-netlib-gpu: private export TESTING_SINGLE_ONLY = 1
test: test-gpu-doubles
endif
test-gpu-doubles: build/testing/run-suite
	TEPHRA_KERNELS=gpu $< $(DOUBLE_SAMPLE)
	TEPHRA_KERNELS=matrix-emulated $< 'emulation is exact*,gemm is right with every tile* - 1'

test-matrix: build/testing/run-suite
	TEPHRA_KERNELS=matrix-emulated $< '[engine]'

test: test-engines
test-engines: tephra-info tephra-tune drivers build/testing/recording_device.so \
              build/testing/disguised_device.so
	testing/check-engines

# These take too long for `make test`, in which test-engines has a sample of them.
test-twins: $(addprefix test-twins-,$(TWINS))
test-twins-%: build/testing/run-suite
	TEPHRA_PROFILE=$* TEPHRA_KERNELS=matrix-emulated $< '[engine]'

# In place of a second build: the sources in which magma_int_t meets an int of OpenCL's or LAPACK's.
WIDTH_SOURCES := control/host_lapack.cpp magma/schur/reorder.cpp magma/indefinite/indefinite.cpp \
                 testing/suite/ilp64.cpp examples/hybrid.c
test-ilp64-syntax: $(addprefix ilp64/,$(WIDTH_SOURCES))
ilp64/%.cpp:
	$(CXX) $(OUR_CXX) -DMAGMA_ILP64 -fsyntax-only $*.cpp
ilp64/%.c:
	$(CC) $(OUR_C) -DMAGMA_ILP64 -fsyntax-only $*.c

include testing/fortran/Makefile.inc
include testing/packages/Makefile.inc
include testing/netlib/Makefile.inc
include testing/portability/Makefile.inc
include testing/compilers/Makefile.inc
ifneq ($(OFFLOAD),)
include testing/offload/Makefile.inc
include testing/streaming/Makefile.inc
endif
include testing/faults/Makefile.inc
