/* Lists the OpenCL devices, the one that Tephra chooses and why, and its kernel family. */
#include <stdlib.h>

#include "magma.h"

int main(void) {
  magma_print_environment();
  return magma_get_last_error() == MAGMA_SUCCESS ? EXIT_SUCCESS : EXIT_FAILURE;
}
