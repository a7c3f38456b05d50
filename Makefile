# make           the libraries, the Fortran module, the tools, the testing_* drivers and the examples
# make test      the test suite; see testing/Makefile.inc for its parts
# make bench     testing/tephra-bench
# make install   into $(DESTDIR)$(prefix); packaging/Makefile.inc has uninstall, dist, deb and wheel
# make generate  the headers, entry points and bindings, from interface_opencl/routines/
# make docs      the manual and the headers as HTML
# make lint      clang-format, clang-tidy and shellcheck; `make format` applies the first

.DEFAULT_GOAL := all
-include make.inc

# Testing and linting use every core unless -j says otherwise, and print each part whole.
ifeq ($(MAKELEVEL)$(filter-out test test-% lint,$(or $(MAKECMDGOALS),all)),0)
MAKEFLAGS += -j$(shell nproc) --output-sync=target
endif

VERSION   := 0.1.0
SOVERSION := 0

# ILP64=1 gives magma_int_t 64 bits.
ifneq ($(filter-out 0 1,$(ILP64)),)
$(error ILP64 is '$(ILP64)'; use 0 or 1)
endif
INTEGERS := $(if $(filter 1,$(ILP64)),-DMAGMA_ILP64)

CFLAGS     ?= -O2
CXXFLAGS   ?= -O2
OPENCL_LIB ?= -lOpenCL
BLAS_LIB   ?= -lopenblas$(if $(INTEGERS),64)
LAPACKE_LIB ?= -llapacke$(if $(INTEGERS),64)
TMG_LIB    ?= -ltmglib$(if $(INTEGERS),64)

# WERROR=1 makes warnings errors.
WARNINGS  := -Wall -Wextra -Wpedantic -Wshadow $(if $(WERROR),-Werror)
INCLUDES  := -I. -Iinclude $(OPENCL_INC) -DCL_TARGET_OPENCL_VERSION=120 $(INTEGERS) $(CPPFLAGS)
OUR_C     := -std=c99 $(WARNINGS) $(INCLUDES)
OUR_CXX   := -std=c++20 -pthread $(WARNINGS) $(INCLUDES) -DTEPHRA_VERSION='"$(VERSION)"'

sources_in = $(sort $(shell find $(1) -name '$(2)'))
objects_of = $(patsubst %,build/%.o,$(basename $(1)))

LAYERS      := control kernels magma interface_opencl
KERNELS     := $(call sources_in,kernels,*.cl)
INTERPOSERS := $(call objects_of,$(call sources_in,interface_opencl/offload,*.cpp))
LIB_OBJECTS := $(filter-out $(INTERPOSERS),$(call objects_of,$(call sources_in,$(LAYERS),*.cpp))) \
               build/embedded_kernels.o
SONAME      := libtephra.so.$(SOVERSION)
REAL_NAME   := libtephra.so.$(VERSION)
SHARED      := lib/libtephra.so

# It works in 32-bit integers, and converts those of the 64_ names, so an ILP64 build has none.
OFFLOAD := $(if $(INTEGERS),,lib/libtephra_offload.so)

# The host library's routines are looked up by name, so the linker must keep it unasked.
LINK_BLAS := -Wl,--no-as-needed $(BLAS_LIB) $(LAPACKE_LIB) -Wl,--as-needed -ldl -pthread

# Programs in the checkout find the library from where they lie; $(1) leads from there to the top.
link_tephra = -Llib -ltephra -Wl,-rpath,'$$ORIGIN/$(1)/lib' $(OPENCL_LIB) -lm

.PHONY: all lib clean
.DELETE_ON_ERROR:

all: lib fortran tephra-info drivers examples
lib: $(SHARED) lib/libtephra.a $(OFFLOAD)

COMPILE     = $(CXX) $(OUR_CXX) -fPIC -fno-semantic-interposition $(CXXFLAGS) -MMD -MP
PRECOMPILED = -include build/control/precompiled.hpp

build/%.o: %.cpp $(wildcard make.inc) | build/control/precompiled.hpp.gch
	@mkdir -p $(@D)
	$(COMPILE) $(PRECOMPILED) -c $< -o $@

# The copy serves a source whose flags the precompiled form does not suit.
.PRECIOUS: build/%.hpp.gch
build/%.hpp.gch: %.hpp $(wildcard make.inc)
	@mkdir -p $(@D) && cp $< $(@D)
	$(COMPILE) -x c++-header $< -o $@

build/%.o: %.c $(wildcard make.inc)
	@mkdir -p $(@D)
	$(CC) $(OUR_C) $(CFLAGS) -MMD -MP -c $< -o $@

build/embedded_kernels.o: kernels/embed kernels/source.hpp $(KERNELS) $(wildcard make.inc)
	@mkdir -p $(@D)
	@kernels/embed $(KERNELS) > build/embedded_kernels.cpp
	$(CXX) $(OUR_CXX) -fPIC $(CXXFLAGS) -c build/embedded_kernels.cpp -o $@

$(SHARED): $(LIB_OBJECTS) interface_opencl/exports.map
	@mkdir -p $(@D)
	@echo link $@
	@$(CXX) -shared -pthread -Wl,-soname,$(SONAME),--version-script,interface_opencl/exports.map,-z,defs \
	  $(LDFLAGS) $(LIB_OBJECTS) $(OPENCL_LIB) $(LINK_BLAS) -o lib/$(REAL_NAME)
	@ln -sf $(REAL_NAME) lib/$(SONAME)
	@ln -sf $(SONAME) $@

lib/libtephra.a: $(LIB_OBJECTS)
	@mkdir -p $(@D)
	@echo archive $@
	@rm -f $@ && $(AR) qcs $@ $^

# It links no BLAS, which would displace the program's own, and stays loaded for its report at exit.
lib/libtephra_offload.so: $(INTERPOSERS) lib/libtephra.a interface_opencl/offload/exports.map
	@echo link $@
	@$(CXX) -shared -pthread -Wl,-soname,$(@F),--version-script,$(lastword $^),-z,defs,-z,nodelete \
	  $(LDFLAGS) $(INTERPOSERS) lib/libtephra.a $(OPENCL_LIB) -ldl -o $@

# Linked statically, so that it runs from any prefix.
tephra-info: build/tools/tephra-info.o lib/libtephra.a
	$(CXX) -pthread $(LDFLAGS) $(filter %.o,$^) lib/libtephra.a $(OPENCL_LIB) -ldl -o $@

clean:
	rm -rf build lib $(addprefix tephra-,compile info offload tune) testing/testing_* testing/tephra-bench

include fortran/Makefile.inc
include examples/Makefile.inc
include python/Makefile.inc
include testing/Makefile.inc
include tools/tune/Makefile.inc
include tools/compile/Makefile.inc
include packaging/Makefile.inc
include docs/Makefile.inc
include tools/lint.mk

-include $(if $(wildcard build),$(call sources_in,build,*.d))
