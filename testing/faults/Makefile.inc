# The tests of faults, threads, lifetime and the kernel cache, and the sanitizers' builds.

FAULTS := build/testing/faults

.PHONY: test-faults test-faults-all test-asan test-asan-all test-tsan test-tsan-all

$(FAULTS)/shim.so: testing/shim/faults.c testing/shim/faults.h
	@mkdir -p $(@D)
	$(CC) $(OUR_C) $(CFLAGS) -fPIC -shared $(LDFLAGS) $< -ldl -o $@

$(FAULTS)/lifetime: $(FAULTS)/lifetime.o | $(SHARED)
	$(CC) $(LDFLAGS) $< $(call link_tephra,../../..) -o $@

test: test-faults
test-faults test-faults-all: test-%: build/testing/run-suite drivers tephra-info $(FAULTS)/shim.so \
                                     $(FAULTS)/lifetime $(OFFLOAD)
	testing/faults/check $* build/testing/run-suite $(OFFLOAD)

# A quick form instruments what holds shared state, and links the ordinary objects for the rest.
# ASan also takes the algorithms, which index host arrays.
SHARED_STATE := $(call objects_of,$(call sources_in,$(addprefix control/,memory programs queue),*.cpp) \
                  $(call sources_in,$(addprefix interface_opencl/,arguments runtime),*.cpp)) \
                $(patsubst %,build/control/%.o,messages device/default_context transfer/staging) \
                $(patsubst %,build/interface_opencl/offload/%.o,background process report) \
                build/kernels/launch.o
tsan_QUICK   := $(SHARED_STATE)
asan_QUICK   := $(SHARED_STATE) $(filter build/magma/% build/control/transfer/%,$(LIB_OBJECTS))
asan_FLAGS   := -fsanitize=address,undefined -fno-sanitize-recover=all
tsan_FLAGS   := -fsanitize=thread

# $(call instrumented,SANITIZER,OBJECTS,ALL): ALL, with those among OBJECTS replaced. They come
# first, so that the linker takes their copies of inline functions.
instrumented = $(patsubst build/%,build/$(1)/%,$(filter $(2),$(3))) $(filter-out $(2),$(3))

# $(call sanitized_objects,SANITIZER)
define sanitized_objects
build/$(1)/control/precompiled.hpp.gch: control/precompiled.hpp $$(wildcard make.inc)
	@mkdir -p $$(@D) && cp $$< $$(@D)
	$$(COMPILE) -O0 -g1 $$($(1)_FLAGS) -x c++-header $$< -o $$@

build/$(1)/%.o: %.cpp $$(wildcard make.inc) | build/$(1)/control/precompiled.hpp.gch
	@mkdir -p $$(@D)
	$$(COMPILE) -O0 -g1 $$($(1)_FLAGS) -include build/$(1)/control/precompiled.hpp -c $$< -o $$@
endef

# $(call sanitized_test,SANITIZER,NAME,OBJECTS TO INSTRUMENT)
define sanitized_test
build/$(1)/$(2)-suite: $(call instrumented,$(1),$(3),$(LIB_OBJECTS)) $(SUITE) $(HARNESS) $(TESTERS)
	@echo link $$@
	@$$(CXX) $$($(1)_FLAGS) $$(LDFLAGS) $$^ $$(OPENCL_LIB) $$(HOST_BLAS) \
	  $$$$(pkg-config --libs catch2) -o $$@

build/$(1)/$(2)-offload.so: $(call instrumented,$(1),$(3),$(INTERPOSERS) $(filter-out build/interface_opencl/%,$(LIB_OBJECTS)))
	@echo link $$@
	@$$(CXX) -shared -pthread $$($(1)_FLAGS) $$(LDFLAGS) $$^ $$(OPENCL_LIB) -ldl \
	  -Wl,--version-script,interface_opencl/offload/exports.map -o $$@

test-$(2): build/$(1)/$(2)-suite $(if $(OFFLOAD),build/$(1)/$(2)-offload.so) | $(FAULTS)/shim.so
	testing/faults/check $(2) $$^
endef

$(foreach tool,asan tsan,$(eval $(call sanitized_objects,$(tool)))\
  $(eval $(call sanitized_test,$(tool),$(tool),$($(tool)_QUICK)))\
  $(eval $(call sanitized_test,$(tool),$(tool)-all,\
    $(filter-out build/embedded_kernels.o,$(LIB_OBJECTS)) $(INTERPOSERS))))
