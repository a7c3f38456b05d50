#include "testing/harness/argument.hpp"

#include <dlfcn.h>

#include <array>
#include <stdexcept>

namespace testing {
namespace {

bool is_matrix(const Operand& operand) {
  return operand.structure.storage == Storage::dense ||
         operand.structure.storage == Storage::banded;
}

bool has_step(const Operand& operand) {
  return is_matrix(operand) || operand.structure.storage == Storage::vector;
}

/// Fortran takes every argument by address, then the length of each string.
constexpr size_t most_arguments = 32;
using Addresses = std::array<void*, most_arguments>;

/// The caller removes arguments from the stack, so a function ignores those that it does not have.
template <class Result, size_t... i>
Result call_with(void* function, const Addresses& addresses, std::index_sequence<i...> /*unused*/) {
  return reinterpret_cast<Result (*)(std::tuple_element_t<i, Addresses>...)>(function)(
      addresses[i]...);
}

template <class Result>
Result call_with(void* function, const Addresses& addresses) {
  return call_with<Result>(function, addresses, std::make_index_sequence<most_arguments>{});
}

Value call_returning(void* function, const Addresses& addresses, Type type, Returns returns) {
  if (returns == Returns::nothing) {
    call_with<void>(function, addresses);
    return 0;
  }
  if (returns == Returns::integer)
    return static_cast<double>(call_with<magma_int_t>(function, addresses));
  switch (returns == Returns::real ? real_type(type) : type) {
    case Type::d:
      return call_with<double>(function, addresses);
    case Type::c:
      return call_with<std::complex<float>>(function, addresses);
    case Type::z:
      return call_with<Value>(function, addresses);
    default:
      return call_with<float>(function, addresses);
  }
}

}  // namespace

DeviceArguments::DeviceArguments(const Arguments& arguments, Form form, Index members,
                                 magma_queue_t queue)
    : queue_(queue) {
  using Kind = Argument::Kind;
  for (const Argument& argument : arguments) {
    if (argument.kind == Kind::batch_count && form == Form::plain) continue;
    ++position_;
    Slot slot{argument.number, argument.scalar, argument.pointer};
    if (argument.kind == Kind::operand) {
      add_operand(*argument.operand);
      continue;
    }
    if (argument.kind == Kind::batch_count) slot.integer = members;
    if (argument.kind == Kind::size || argument.kind == Kind::batch_count)
      slot.faults = {{-1, position_}};
    if (argument.kind == Kind::option && argument.has_wrong_value) slot.faults = {{0, position_}};
    if (argument.kind == Kind::length) {
      slot.faults = {{-2, position_}};
      lengths.push_back(slots.size());
    }
    if (argument.kind == Kind::info) {
      slot.pointer = &info;
      has_info = true;
    }
    slots.push_back(slot);
  }
}

template <class Integer>
void DeviceArguments::add_table(const Operand& operand, Index Member::*field, int position) {
  std::vector<Integer> entries{static_cast<Integer>(-1)};  // so that the table has an offset
  for (const Member& member : operand.members)
    entries.push_back(static_cast<Integer>(member.*field));
  slots.push_back({.pointer = tables_.emplace_back(queue_, entries), .faults = {{0, position}}});
  slots.push_back({.integer = 1, .faults = {{2, position}}});
}

void DeviceArguments::add_operand(Operand& operand) {
  if (operand.is_on_host()) {
    slots.push_back({.pointer = operand.host_argument()});
    if (operand.extent(operand.members.front()) > 0) slots.back().faults = {{0, position_}};
    if (has_step(operand)) add_step(operand);
    return;
  }
  slots.push_back({.pointer = operand.buffer(), .faults = {{0, position_}}});
  if (operand.form == Form::listed || operand.form == Form::varying) {
    add_table<cl_ulong>(operand, &Member::start, position_);
  } else {
    const Member &first = operand.members.front(), &last = operand.members.back();
    const Index room = operand.buffer_elements() - last.start - operand.extent(last);
    slots.push_back(
        {.integer = first.start, .faults = {{first.start + room + 1, position_}, {-1, position_}}});
  }
  if (has_step(operand)) add_step(operand);
  if (operand.form == Form::strided) {
    const auto& members = operand.members;
    slots.push_back({.integer = members.size() > 1 ? members[1].start - members[0].start : 0,
                     .faults = {{-1, ++position_}}});
  }
}

void DeviceArguments::add_step(const Operand& operand) {
  ++position_;
  if (operand.form == Form::varying)
    return add_table<magma_int_t>(operand, &Member::step, position_);
  const Member& first = operand.members.front();
  const Index wrong = is_matrix(operand) ? operand.least_leading_dimension(first) - 1 : 0;
  slots.push_back({.integer = first.step, .faults = {{wrong, position_}}});
}

Value call_fortran(const std::string& name, Type type, const Arguments& arguments, size_t member,
                   Returns returns) {
  void* const function = dlsym(RTLD_DEFAULT, (name + '_').c_str());
  if (function == nullptr) throw std::runtime_error("the host library has no " + name);

  alignas(Value) std::array<std::array<std::byte, sizeof(Value)>, most_arguments> cells{};
  Addresses addresses{};
  size_t count = 0, strings = 0;
  const auto add_cell = [&](Type cell_type, Value value) {
    std::byte* const cell = cells.at(count).data();
    write(cell_type, cell, value);
    addresses[count++] = cell;
    return cell;
  };
  const std::byte* info = nullptr;
  for (const Argument& argument : arguments) {
    switch (argument.kind) {
      case Argument::Kind::option:
        *add_cell(Type::integer, 0) =
            static_cast<std::byte>(lapacke_const(static_cast<int>(argument.number)));
        ++strings;
        break;
      case Argument::Kind::size:
      case Argument::Kind::integer:
      case Argument::Kind::length:
        add_cell(Type::integer, static_cast<double>(argument.number));
        break;
      // Where the routine takes a real, it finds the real part first.
      case Argument::Kind::scalar:
        add_cell(is_double(type) ? Type::z : Type::c, argument.scalar);
        break;
      case Argument::Kind::pointer:
        addresses.at(count++) = argument.pointer;
        break;
      case Argument::Kind::info:
        info = add_cell(Type::integer, 0);
        break;
      case Argument::Kind::batch_count:
        break;
      case Argument::Kind::operand: {
        Operand& operand = *argument.operand;
        // An array beside a batch holds one value for each member.
        const bool by_member = member > 0 && operand.form == Form::plain;
        auto* const data = static_cast<std::byte*>(operand.host_data(by_member ? 0 : member));
        addresses.at(count++) = by_member ? data + member * bytes_of(operand.type) : data;
        if (has_step(operand))
          add_cell(Type::integer, static_cast<double>(operand.members[member].step));
      }
    }
  }
  for (; strings > 0; --strings) addresses.at(count++) = Argument::string_length(1).pointer;
  const Value result = call_returning(function, addresses, type, returns);
  return info != nullptr ? read(Type::integer, info) : result;
}

}  // namespace testing
