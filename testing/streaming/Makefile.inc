# The tests and the timing of matrices that do not fit on the device.

STREAMING := build/testing/streaming

.PHONY: test-streaming

bench: $(STREAMING)/time-streamed
$(STREAMING)/time-streamed: $(STREAMING)/time_streamed.o build/testing/harness/element.o \
                            build/testing/harness/session.o | $(SHARED)
	$(CXX) $(LDFLAGS) $^ $(call link_tephra,../../..) $(LINK_BLAS) -o $@

$(STREAMING)/products: $(STREAMING)/products.o
	$(CXX) $(LDFLAGS) $^ $(LINK_BLAS) -o $@

$(STREAMING)/watch.so: testing/streaming/watch.c
	@mkdir -p $(@D)
	$(CC) $(OUR_C) $(CFLAGS) -fPIC -shared $(LDFLAGS) $< -ldl -o $@

test: test-streaming
test-streaming: $(addprefix $(STREAMING)/,time-streamed products watch.so) $(OFFLOAD) $(CLIENT) \
                build/examples/cholesky
	testing/streaming/check
