#include "testing/harness/operand.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>

namespace testing {
namespace {

constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();

std::vector<std::byte> all_nan(Type type, Index count) {
  const size_t size = bytes_of(type);
  std::vector<std::byte> bytes(static_cast<size_t>(count) * size);
  for (size_t at = 0; at < bytes.size(); at += size)
    write(type, &bytes[at], {not_a_number, not_a_number});
  return bytes;
}

double difference(double a, double b) {
  return a == b || (std::isnan(a) && std::isnan(b)) ? 0 : std::abs(a - b);
}

}  // namespace

/// Calls visit(i, j, index in the buffer).
template <class Visit>
void Operand::for_each_stored(Visit visit) const {
  for (const Member& member : members) {
    for (Index j = 0; j < member.cols; ++j) {
      const Index end = std::min(member.rows, j + structure.below + 1);
      for (Index i = std::max<Index>(0, j - structure.above); i < end; ++i) {
        if (i != j || !structure.unit_diagonal)
          visit(i, j, static_cast<size_t>(index_of(i, j, member)));
      }
    }
  }
}

Operand::Operand(Type element_type, Use how_used, Structure stored, Form batch_form,
                 std::vector<Member> shapes, Index offset, Index gap, std::uint64_t seed)
    : type(element_type),
      use(how_used),
      structure(stored),
      form(batch_form),
      members(std::move(shapes)) {
  // Listed members lie in reverse order, so that no stride describes them.
  Index end = offset;
  for (size_t placed = 0; placed < members.size(); ++placed) {
    Member& member = members[form == Form::strided ? placed : members.size() - 1 - placed];
    member.start = end;
    const bool has_columns =
        structure.storage == Storage::dense || structure.storage == Storage::banded;
    end += (has_columns && gap > 0 ? member.step * member.cols : extent(member)) + gap;
  }
  initial_ = all_nan(type, end);
  expected_ = all_nan(host_type(), end);
  transform([&](Index, Index, Value) { return random_value(seed++); });
}

Operand& Operand::transform(const std::function<Value(Index, Index, Value)>& change) {
  const size_t size = bytes_of(type), host_size = bytes_of(host_type());
  for_each_stored([&](Index i, Index j, size_t index) {
    std::byte* const element = &initial_[index * size];
    const bool is_real = i == j && structure.real_diagonal;
    const Value old = read(type, element);
    const Value value = change(i, j, is_real ? old.real() : old);
    write(type, element, value);
    write(host_type(), &expected_[index * host_size], is_real ? value.real() : read(type, element));
  });
  return *this;
}

Index Operand::index_of(Index i, Index j, const Member& member) const {
  switch (structure.storage) {
    case Storage::dense:
      return member.start + i + j * member.step;
    case Storage::banded:
      return member.start + structure.above + i - j + j * member.step;
    case Storage::packed:
      return member.start + i +
             (structure.below == 0 ? j * (j + 1) : j * (2 * member.rows - j - 1)) / 2;
    default:
      return member.start + (member.step < 0 ? i + 1 - member.rows : i) * member.step;
  }
}

Index Operand::least_leading_dimension(const Member& member) const {
  return structure.storage == Storage::banded ? structure.below + structure.above + 1
                                              : std::max<Index>(1, member.rows);
}

Index Operand::extent(const Member& member) const {
  if (member.rows == 0 || member.cols == 0) return 0;
  switch (structure.storage) {
    case Storage::dense:
    case Storage::banded:
      return (member.cols - 1) * member.step + least_leading_dimension(member);
    case Storage::packed:
      return member.rows * (member.rows + 1) / 2;
    default:
      return (member.rows - 1) * std::abs(member.step) + 1;
  }
}

void Operand::expect(const Generator& formula) {
  const size_t size = bytes_of(host_type());
  for_each_stored([&](Index i, Index j, size_t index) {
    write(host_type(), &expected_[index * size], formula(i, j));
  });
}

double Operand::largest_expected() const {
  const size_t size = bytes_of(host_type());
  double largest = 0;
  for_each_stored([&](Index, Index, size_t index) {
    largest = std::max(largest, std::norm(read(host_type(), &expected_[index * size])));
  });
  return std::sqrt(largest);
}

void* Operand::host_data(size_t member) {
  return expected_.data() + static_cast<size_t>(members[member].start) * bytes_of(host_type());
}

void Operand::upload(magma_queue_t queue, bool poisoned) {
  if (poisoned) poisoned_ = all_nan(type, buffer_elements());
  if (is_on_host_) {
    result_.resize(initial_.size());
    std::ranges::copy(uploaded(), result_.begin());
    return;
  }
  if (buffer_ == nullptr) buffer_ = Buffer(queue, initial_.size());
  buffer_.write(uploaded().data());
}

void Operand::download() {
  if (is_on_host_) return;
  result_.resize(initial_.size());
  buffer_.read(result_.data());
}

bool Operand::keeps_its_guards() const {
  if (use == Use::read || use == Use::read_unless_alpha_is_0) return is_unchanged();
  const size_t size = bytes_of(type);
  Bytes outside = result_;
  for_each_stored([&](Index, Index, size_t index) {
    std::memcpy(&outside[index * size], &uploaded()[index * size], size);
  });
  return outside == uploaded();
}

double Operand::largest_error() const {
  if (use == Use::read || use == Use::read_unless_alpha_is_0 || use == Use::scratch) return 0;
  const size_t size = bytes_of(type), host_size = bytes_of(host_type());
  const bool is_untouched = is_unchanged();
  double largest = 0;
  for_each_stored([&](Index i, Index j, size_t index) {
    const Value got = read(type, &result_[index * size]),
                wanted = read(host_type(), &expected_[index * host_size]);
    double error = difference(got.real(), wanted.real()) + difference(got.imag(), wanted.imag());
    // A real diagonal is exactly real, unless a quick return has left all as it was.
    if (i == j && structure.real_diagonal && got.imag() != 0) {
      error = is_untouched ? difference(got.real(), wanted.real()) : HUGE_VAL;
    }
    if (std::isnan(error) || error > largest) largest = error;
  });
  return largest;
}

}  // namespace testing
