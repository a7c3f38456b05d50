// cuBLAS and cuSOLVER, loaded at run time so that building needs no CUDA toolkit.
#include "testing/bench/foreign_call.hpp"

namespace testing::bench {
namespace {

// Values of CUDA's enums.
constexpr int host_to_device = 1, device_to_host = 2, device_to_device = 3;
constexpr int real_16f = 2, compute_32f = 68, default_algorithm = -1, atomics_allowed = 1;

int cublas_option(Index option) {
  switch (option) {
    case MagmaTrans:
    case MagmaUpper:
    case MagmaUnit:
    case MagmaRight:
      return 1;
    case MagmaConjTrans:
      return 2;
    default:
      return 0;
  }
}

void* load(const std::string& name) {
  void* library = dlopen(name.c_str(), RTLD_NOW);
  return library != nullptr ? library : dlopen(("/usr/local/cuda/lib64/" + name).c_str(), RTLD_NOW);
}

class Cuda : public Library {
 public:
  bool open() {
    if (runtime_ == nullptr || blas_ == nullptr || solver_ == nullptr) return false;
    int devices = 0;
    if (ForeignCall(runtime_, "cudaGetDeviceCount").add(&devices)() != 0 || devices == 0)
      return false;
    ForeignCall(blas_, "cublasCreate_v2").add(&blas_handle_).checked();
    // This lets symv and hemv take their faster path, whose sums change from run to run.
    ForeignCall(blas_, "cublasSetAtomicsMode").add(blas_handle_, atomics_allowed).checked();
    ForeignCall(solver_, "cusolverDnCreate").add(&solver_handle_).checked();
    return true;
  }

  std::string name() const override { return "CUDA"; }

  Block allocate(size_t bytes) override {
    void* memory = nullptr;
    ForeignCall(runtime_, "cudaMalloc").add(&memory, bytes).checked();
    return {memory, [this](void* block) { ForeignCall(runtime_, "cudaFree").add(block)(); }};
  }
  void write(const Block& to, size_t at, const void* host, size_t bytes, size_t count,
             size_t pitch) override {
    ForeignCall(runtime_, "cudaMemcpy2D")
        .add(address(to, at), pitch, host, bytes, bytes, count, host_to_device)
        .checked();
  }
  void read(const Block& from, size_t at, void* host, size_t bytes) override {
    ForeignCall(runtime_, "cudaMemcpy")
        .add(host, address(from, at), bytes, device_to_host)
        .checked();
  }
  void copy(const Block& from, const Block& to, size_t at, size_t bytes) override {
    ForeignCall(runtime_, "cudaMemcpy")
        .add(address(to, at), from.get(), bytes, device_to_device)
        .checked();
  }
  void finish() override { ForeignCall(runtime_, "cudaDeviceSynchronize").checked(); }

  std::function<Answer()> prepare(const Problem& problem,
                                  const std::vector<Block>& blocks) override {
    if (problem.has_info) return prepare_solver(problem, blocks);
    const Problem spoken = in_cublas_terms(problem);
    const std::string suffix = problem.is_batched       ? "StridedBatched"
                               : spoken.stem == "syrkx" ? ""
                                                        : "_v2";
    ForeignCall call(blas_, problem.type == Type::half
                                ? "cublasGemmEx"
                                : "cublas" + capitalized(spoken.plain_name()) + suffix);
    add_items(call.add(blas_handle_), spoken, blocks);

    Block output;
    if (problem.stem == "trmm") {
      const Data& B = problem.items.back().data;
      const size_t bytes = static_cast<size_t>(problem.elements(B)) * bytes_of(problem.type);
      output = allocate(bytes);
      copy(blocks.back(), output, 0, bytes);
      call.add(start_of(problem, B, output), B.step);
    }
    if (problem.type == Type::half) call.add(compute_32f, default_algorithm);
    if (problem.is_batched) call.add(problem.members);
    std::byte* const result = call.keep(Type::z, 0);
    call.add(result);
    return [call, result, output, type = result_type(problem)] {
      call.checked();
      return Answer{testing::read(type, result), output};
    };
  }

 private:
  static std::byte* address(const Block& block, size_t at) {
    return static_cast<std::byte*>(block.get()) + at;
  }

  /// cuBLAS's syrkx is gemmt with exactly one operand transposed.
  static Problem in_cublas_terms(Problem problem) {
    if (problem.stem != "gemmt") return problem;
    if (problem.items[1].number + problem.items[2].number != MagmaNoTrans + MagmaTrans)
      throw Unsupported{};
    problem.items.erase(problem.items.begin() + 2);
    problem.stem = "syrkx";
    problem.name = problem.name[0] + problem.stem;
    return problem;
  }

  static void add_items(ForeignCall& call, const Problem& problem,
                        const std::vector<Block>& blocks) {
    auto block = blocks.begin();
    for (const Item& item : problem.items) {
      if (item.kind == Item::Kind::option) call.add(cublas_option(item.number));
      if (item.kind == Item::Kind::size) call.add(item.number);
      if (item.kind == Item::Kind::scalar) call.add(call.keep(scalar_type(problem), item.scalar));
      if (item.kind != Item::Kind::data) continue;
      call.add(start_of(problem, item.data, *block++));
      if (problem.type == Type::half) call.add(real_16f);
      if (item.data.step != 0) call.add(item.data.step);
      if (problem.is_batched) call.add(item.data.member_elements());
    }
  }

  /// Its info is fetched, as ours is.
  std::function<Answer()> prepare_solver(const Problem& problem, const std::vector<Block>& blocks) {
    const std::string routine = "cusolverDn" + capitalized(problem.plain_name());
    ForeignCall query(solver_, routine + "_bufferSize"), call(solver_, routine);
    int elements = 0;
    add_items(query.add(solver_handle_), problem, blocks);
    query.add(&elements).checked();
    const Block workspace = allocate(static_cast<size_t>(elements + 1) * bytes_of(problem.type)),
                device_info = allocate(sizeof(int));
    add_items(call.add(solver_handle_), problem, blocks);
    call.add(workspace.get(), elements, device_info.get());
    return [this, call, workspace, device_info] {
      call.checked();
      int info = 0;
      read(device_info, 0, &info, sizeof info);
      return Answer{info};
    };
  }

  void* runtime_ = load("libcudart.so");
  void* blas_ = load("libcublas.so");
  void* solver_ = load("libcusolver.so");
  void* blas_handle_ = nullptr;
  void* solver_handle_ = nullptr;
};

}  // namespace

std::unique_ptr<Library> open_cuda() {
  auto cuda = std::make_unique<Cuda>();
  return cuda->open() ? std::move(cuda) : nullptr;
}

}  // namespace testing::bench
