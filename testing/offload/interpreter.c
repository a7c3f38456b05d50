/* Runs a module's main as Python or R would load it: the module's BLAS is private to it. */
#include <dlfcn.h>
#include <stdio.h>

int main(int count, char** words) {
  void* module = count > 1 ? dlopen(words[1], RTLD_NOW | RTLD_LOCAL) : NULL;
  if (module == NULL) {
    fprintf(stderr, "%s\n", count > 1 ? dlerror() : "Usage: interpreter MODULE ARGUMENT...");
    return 2;
  }
  int (*run)(int, char**) = NULL;
  *(void**)&run = dlsym(module, "main");
  return run(count - 1, words + 1);
}
