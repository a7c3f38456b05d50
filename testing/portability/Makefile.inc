# Other drivers, small devices and random cases; see docs/drivers.md.

RUN_CASES := build/testing/run-cases
EXACT     := build/testing/exact/$(SONAME)

.PHONY: test-random test-oclgrind test-oclgrind-all test-rusticl test-rusticl-all \
        test-small-devices test-small-devices-all test-profiles

$(RUN_CASES): build/testing/portability/run_cases.o $(HARNESS) $(TESTERS) | $(SHARED)
	@echo link $@
	@$(CXX) $(LDFLAGS) $^ $(call link_tephra,../..) $(HOST_BLAS) -o $@

# The library as Oclgrind gets it. Of two definitions, the first counts.
$(EXACT): build/testing/portability/for_simulation.o $(LIB_OBJECTS)
	@mkdir -p $(@D)
	@echo link $@
	@$(CXX) -shared -pthread -Wl,-soname,$(SONAME),--version-script,interface_opencl/exports.map \
	  -Wl,-z,muldefs $(LDFLAGS) $^ $(OPENCL_LIB) $(LINK_BLAS) -o $@

OCLGRIND_SHIMS := build/testing/for_oclgrind.so build/testing/whole_buffers.so
DEVICE_SHIMS   := build/testing/small_device.so build/testing/nvidia_device.so

build/testing/run-fault: build/testing/portability/run_fault.o
	$(CC) $(LDFLAGS) $< $(OPENCL_LIB) -o $@

test: test-random test-small-devices test-profiles

test-random: $(RUN_CASES)
	TEPHRA_KERNELS=cpu $< --count 3000 --largest 100

test-oclgrind test-oclgrind-all: $(RUN_CASES) build/testing/run-suite $(EXACT) build/testing/run-fault $(OCLGRIND_SHIMS)
test-rusticl test-rusticl-all: $(RUN_CASES) build/testing/run-suite build/testing/run-fault tephra-info
test-small-devices test-small-devices-all: $(RUN_CASES) build/testing/small_device.so tephra-info
test-profiles: $(RUN_CASES) $(DEVICE_SHIMS) tephra-info

test-oclgrind test-rusticl test-small-devices test-profiles: test-%:
	testing/portability/check $*
test-oclgrind-all test-rusticl-all test-small-devices-all: test-%-all:
	testing/portability/check $* all
