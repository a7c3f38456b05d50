# make           the library, tephra-info, the testing_* drivers and the example
# make test      the test suite; see testing/Makefile.inc for its parts
# make bench     testing/tephra-bench
# make install   into $(DESTDIR)$(prefix)
# make lint      clang-format and clang-tidy; `make format` applies the first

-include make.inc

VERSION   := 0.1.0
SOVERSION := 0

CFLAGS     ?= -O2
CXXFLAGS   ?= -O2
OPENCL_LIB ?= -lOpenCL
BLAS_LIB   ?= -lopenblas
prefix     ?= /usr/local
bindir     ?= $(prefix)/bin
libdir     ?= $(prefix)/lib
includedir ?= $(prefix)/include

# WERROR=1 makes warnings errors.
WARNINGS  := -Wall -Wextra -Wpedantic -Wshadow $(if $(WERROR),-Werror)
INCLUDES  := -I. -Iinclude $(OPENCL_INC) -DCL_TARGET_OPENCL_VERSION=120 $(CPPFLAGS)
OUR_C     := -std=c99 $(WARNINGS) $(INCLUDES)
OUR_CXX   := -std=c++20 -pthread $(WARNINGS) $(INCLUDES) -DTEPHRA_VERSION='"$(VERSION)"'

sources_in = $(sort $(shell find $(1) -name '$(2)'))
objects_of = $(patsubst %,build/%.o,$(basename $(1)))

LAYERS      := control kernels magma interface_opencl
KERNELS     := $(call sources_in,kernels,*.cl)
LIB_OBJECTS := $(call objects_of,$(call sources_in,$(LAYERS),*.cpp)) build/embedded_kernels.o
SONAME      := libtephra.so.$(SOVERSION)
SHARED      := lib/libtephra.so

# Programs in the checkout find the library from where they lie; $(1) leads from there to the top.
link_tephra = -Llib -ltephra -Wl,-rpath,'$$ORIGIN/$(1)/lib' $(OPENCL_LIB) -lm

.PHONY: all lib install clean lint format
.DELETE_ON_ERROR:

all: lib tephra-info drivers build/examples/cholesky
lib: $(SHARED) lib/libtephra.a

build/%.o: %.cpp
	@mkdir -p $(@D)
	$(CXX) $(OUR_CXX) -fPIC -fno-semantic-interposition $(CXXFLAGS) -MMD -MP -c $< -o $@

build/%.o: %.c
	@mkdir -p $(@D)
	$(CC) $(OUR_C) $(CFLAGS) -MMD -MP -c $< -o $@

build/embedded_kernels.o: kernels/embed kernels/source.hpp $(KERNELS)
	@mkdir -p $(@D)
	@kernels/embed $(KERNELS) > build/embedded_kernels.cpp
	$(CXX) $(OUR_CXX) -fPIC $(CXXFLAGS) -c build/embedded_kernels.cpp -o $@

$(SHARED): $(LIB_OBJECTS) interface_opencl/exports.map
	@mkdir -p $(@D)
	@echo link $@
	@$(CXX) -shared -pthread -Wl,-soname,$(SONAME),--version-script,interface_opencl/exports.map,-z,defs \
	  $(LDFLAGS) $(LIB_OBJECTS) $(OPENCL_LIB) -o lib/$(SONAME)
	@ln -sf $(SONAME) $@

lib/libtephra.a: $(LIB_OBJECTS)
	@mkdir -p $(@D)
	@echo archive $@
	@rm -f $@ && $(AR) qcs $@ $^

# Linked statically, so that it runs from any prefix.
tephra-info: build/tools/tephra-info.o lib/libtephra.a
	$(CXX) -pthread $(LDFLAGS) $^ $(OPENCL_LIB) -o $@

build/examples/cholesky: build/examples/cholesky.o $(SHARED)
	$(CC) $(LDFLAGS) $< $(call link_tephra,../..) -o $@

install: lib tephra-info
	install -d "$(DESTDIR)$(bindir)" "$(DESTDIR)$(libdir)/pkgconfig" "$(DESTDIR)$(includedir)/tephra"
	install -m 755 tephra-info "$(DESTDIR)$(bindir)"
	install -m 755 lib/$(SONAME) "$(DESTDIR)$(libdir)"
	ln -sf $(SONAME) "$(DESTDIR)$(libdir)/libtephra.so"
	install -m 644 lib/libtephra.a "$(DESTDIR)$(libdir)"
	install -m 644 include/*.h "$(DESTDIR)$(includedir)/tephra"
	sed -e 's|@prefix@|$(abspath $(prefix))|; s|@libdir@|$(abspath $(libdir))|' \
	    -e 's|@includedir@|$(abspath $(includedir))|; s|@version@|$(VERSION)|' \
	    -e 's|@opencl_inc@|$(OPENCL_INC)|; s|@opencl_lib@|$(OPENCL_LIB)|' \
	    tephra.pc.in > "$(DESTDIR)$(libdir)/pkgconfig/tephra.pc"

clean:
	rm -rf build lib tephra-info testing/testing_* testing/tephra-bench

include testing/Makefile.inc

CODE_FOLDERS := include $(LAYERS) testing tools examples
CXX_SOURCES  := $(call sources_in,$(CODE_FOLDERS),*.cpp)
C_SOURCES    := $(call sources_in,$(CODE_FOLDERS),*.c)
ALL_CODE     := $(CXX_SOURCES) $(C_SOURCES) $(KERNELS) $(call sources_in,$(CODE_FOLDERS),*.h*)

format:
	@clang-format -i $(ALL_CODE)

lint: $(addprefix tidy/,$(CXX_SOURCES) $(C_SOURCES))
	@clang-format --dry-run --Werror $(ALL_CODE)

tidy/%:
	@echo clang-tidy $*
	@clang-tidy --quiet $* -- $(if $(filter %.c,$*),$(OUR_C),$(OUR_CXX)) -fno-caret-diagnostics

-include $(if $(wildcard build),$(call sources_in,build,*.d))
