// Level-1 cases that random data would not meet.
#include <array>
#include <cmath>
#include <limits>

#include "testing/suite/suite.hpp"

namespace testing {
namespace {

using Values = std::vector<Value>;

constexpr double inf = std::numeric_limits<double>::infinity();
constexpr double nan = std::numeric_limits<double>::quiet_NaN();

/// Runs `test(Type)` in each precision that the device has.
template <class Test>
void in_precisions(Test test,
                   std::initializer_list<Type> types = {Type::s, Type::d, Type::c, Type::z}) {
  for (const Type type : types) {
    if (is_double(type) && !session().has_fp64()) continue;
    INFO("precision "
         << "sdcz"[static_cast<size_t>(type)]);
    test(type);
  }
}

/// One of four routines, by precision, with operands that are given element by element.
class Call {
 public:
  /// A '?' in `name` stands for the precision's letter, and a '#' for s, d, sc or dz.
  Call(Type type, const std::string& name, Index offset = 0)
      : case_({.offset = offset}, routine_of(type, name), queue()) {}

  Operand& vector(const Values& values, Index increment = 1) {
    return fill(case_.vector(Use::updated, std::ssize(values), increment), values);
  }
  Operand& array(const Values& values, bool is_real = false) {
    const Type type = is_real ? real_type(case_.type) : case_.type;
    return fill(case_.array(type, Use::updated, std::ssize(values)), values);
  }

  const Routine& routine() const { return case_.routine; }

  Value operator()(const Arguments& arguments) {
    const Value result = case_.on_device(arguments);
    REQUIRE(case_.outcome.ok());
    return result;
  }

 private:
  static const Routine& routine_of(Type type, std::string name) {
    const size_t at = name.find_first_of("?#");
    const auto place = static_cast<size_t>(type);
    name.replace(at, 1,
                 name[at] == '?' ? std::array{"s", "d", "c", "z"}.at(place)
                                 : std::array{"s", "d", "sc", "dz"}.at(place));
    return find_tester("testing_" + name).routine;
  }
  static Operand& fill(Operand& x, const Values& values) {
    return x.transform([&](Index i, Index, Value) { return values[static_cast<size_t>(i)]; });
  }

  Case case_;
};

/// nrm2, asum, iamax or iamin
double measure(Type type, const char* name, const Values& x, Index increment = 1,
               Index offset = 0) {
  Call call(type, name, offset);
  return call({std::ssize(x), call.vector(x, increment)}).real();
}

const char* dot_name(Type type) { return is_complex(type) ? "?dotu" : "?dot"; }

bool is_close(Type type, Value got, Value wanted) {
  return std::abs(got - wanted) <= 8 * epsilon(type) * std::abs(wanted);
}

double largest(Type type) {
  return is_double(type) ? std::numeric_limits<double>::max() : std::numeric_limits<float>::max();
}

/// Long enough for several groups in every tuning.
constexpr size_t many = 150001;

/// `usual` everywhere but at the given positions, which count from 1.
Values mostly(Value usual, std::initializer_list<std::pair<size_t, Value>> others) {
  Values x(many, usual);
  for (const auto& [position, value] : others) x[position - 1] = value;
  return x;
}

TEST_CASE("iamax and iamin count elements, not memory", "[level1]") {
  Values x;
  for (int i = 0; i < 14; ++i) x.emplace_back(1 + 0.2 * i);
  in_precisions([&](Type type) {
    for (const Index offset : {0, 1, 4, 103}) {
      for (const Index increment : {2, -2}) {
        CHECK(measure(type, "i?amax", x, increment, offset) == 14);
        CHECK(measure(type, "i?amin", x, increment, offset) == 1);
      }
    }
  });
}

TEST_CASE("iamax and iamin take the first of equals", "[level1]") {
  in_precisions([](Type type) {
    CHECK(measure(type, "i?amax", {8, -7, 9, 5, 9, 8, 7, 7}) == 3);
    CHECK(measure(type, "i?amin", {8, -7, 9, 5, 9, -5, 7, 7}) == 4);
    for (const Index offset : {0, 1}) {
      for (const size_t first : {size_t{2}, size_t{1030}, size_t{70000}, many - 2}) {
        const auto tied = [&](double value) {
          return mostly(2, {{first, -value}, {first + 1, value}, {many, value}});
        };
        CHECK(measure(type, "i?amax", tied(3), 1, offset) == first);
        CHECK(measure(type, "i?amin", tied(1), 1, offset) == first);
      }
    }
    for (const char* name : {"i?amax", "i?amin"}) {
      CHECK(measure(type, name, mostly(0, {})) == 1);
      CHECK(measure(type, name, mostly(inf, {})) == 1);
      CHECK(measure(type, name, {}) == 0);
    }
  });
}

TEST_CASE("iamax and iamin measure by the sum of the parts", "[level1]") {
  in_precisions(
      [](Type type) {
        CHECK(measure(type, "i?amax", {5, {3, 3}}) == 2);
        CHECK(measure(type, "i?amin", {{3, -3}, 5}) == 2);
        CHECK(measure(type, "i?amax", {5, {1, nan}, inf}) == 2);
      },
      {Type::c, Type::z});
}

TEST_CASE("iamax and iamin take the first NaN", "[level1]") {
  in_precisions([](Type type) {
    for (const char* name : {"i?amax", "i?amin"}) {
      CHECK(measure(type, name, {0, nan, 2}) == 2);
      CHECK(measure(type, name,
                    mostly(1, {{5, inf}, {6, 0}, {70001, -nan}, {70017, nan}, {many, nan}})) ==
            70001);
    }
  });
}

TEST_CASE("nrm2 takes a negative increment", "[level1]") {
  in_precisions([](Type type) {
    CHECK(is_close(type, measure(type, "#nrm2", {1, 2, 3}, -1), std::sqrt(14.0)));
  });
}

TEST_CASE("nrm2 neither overflows nor underflows", "[level1]") {
  in_precisions([](Type type) {
    CHECK(is_close(type, measure(type, "#nrm2", {1e20}), 1e20));
    CHECK(measure(type, "#nrm2", {largest(type), 1}) == largest(type));
    const int least = is_double(type) ? -1074 : -149, most = is_double(type) ? 1020 : 124;
    for (int exponent = least; exponent <= most; exponent += is_double(type) ? 3 : 1) {
      const double unit = std::ldexp(1.0, exponent);
      INFO("2^" << exponent);
      CHECK(is_close(type, measure(type, "#nrm2", {3 * unit, 0, -4 * unit, 12 * unit}), 13 * unit));
    }
    for (const double value : {largest(type) / 512, 4 / largest(type)})
      CHECK(std::abs(measure(type, "#nrm2", Values(65536, value)) / (256 * value) - 1) <=
            200 * epsilon(type));
  });
}

TEST_CASE("nrm2 passes on infinity and NaN", "[level1]") {
  in_precisions([](Type type) {
    CHECK(measure(type, "#nrm2", {1, -inf, inf, 0}) == inf);
    for (const double other : {0.0, 1 / largest(type), 1.0, largest(type), inf})
      CHECK(std::isnan(measure(type, "#nrm2", mostly(other, {{777, nan}}))));
  });
}

TEST_CASE("long sums count each element once", "[level1]") {
  Values x;
  double sum = 0, squares = 0;
  for (size_t i = 0; i < many; ++i) {
    x.emplace_back(static_cast<double>(1 + i % 7));
    sum += x.back().real();
    squares += std::norm(x.back());
  }
  in_precisions([&](Type type) {
    for (const Index offset : {0, 1}) {
      CHECK(measure(type, "#asum", x, 1, offset) == sum);
      Call dot(type, dot_name(type), offset);
      CHECK(dot({std::ssize(x), dot.vector(x), dot.vector(x)}) == squares);
    }
  });
}

TEST_CASE("sdsdot sums in double precision", "[level1]") {
  if (!session().has_fp64()) return;
  Call call(Type::s, "?dsdot");
  CHECK(call({Index{3}, Value{0.5}, call.vector({1e12, 1, -1e12}), call.vector({1, 1, 1})}) == 1.5);
}

TEST_CASE("a long loop of dot gives the same bits in bounded memory", "[level1]") {
  in_precisions([](Type type) {
    Values x;
    for (size_t i = 0; i < many / 4; ++i) x.push_back(random_value(i));
    Call dot(type, dot_name(type));
    const Arguments arguments{std::ssize(x), dot.vector(x), dot.vector(x, -1)};
    const Value first = dot(arguments);
    dot(arguments);
    const size_t workspace = magma_workspace_size();
    const DeviceArguments device(arguments, Form::plain, 1, queue());
    int differences = 0;
    for (int round = 0; round < 300; ++round)
      differences += dot.routine().call(device.slots, queue()) != first;
    CHECK(differences == 0);
    CHECK(magma_workspace_size() <= workspace);
  });
}

TEST_CASE("scal by 0 does not clear NaN and infinity", "[level1]") {
  in_precisions([](Type type) {
    Call scal(type, "?scal");
    Operand& x = scal.vector({nan, inf, 3});
    scal({Index{3}, Value{0}, x});
    CHECK(std::isnan(x.result(0).real()));
    CHECK(std::isnan(x.result(1).real()));
    CHECK(x.result(2) == 0.0);
  });
}

TEST_CASE("a real factor scales the parts separately", "[level1]") {
  in_precisions(
      [](Type type) {
        Call scal(type, type == Type::c ? "?sscal" : "?dscal");
        Operand& x = scal.vector({{inf, 1}});
        scal({Index{1}, Value{2}, x});
        CHECK(x.result(0) == Value{inf, 2});
      },
      {Type::c, Type::z});
}

/// A real alpha acts on every real of a complex vector alike.
template <class Real>
void check_long_axpy(Type type) {
  constexpr size_t portable_group_bytes = 2048, period = 1021;
  const size_t bytes = 66000 * portable_group_bytes + 48;
  std::vector<Real> values(bytes / sizeof(Real));
  for (size_t i = 0; i < values.size(); ++i) values[i] = static_cast<Real>(i % period);
  const Buffer x(queue(), values), y(queue(), values);
  const auto n = static_cast<Index>(bytes / bytes_of(type));
  Call(type, "?axpy")
      .routine()
      .call({{.integer = n},
             {.scalar = 2},
             {.pointer = x},
             {},
             {.integer = 1},
             {.pointer = y},
             {},
             {.integer = 1}},
            queue());
  y.read(values.data());
  size_t wrong = 0;
  for (size_t i = 0; i < values.size(); ++i)
    wrong += values[i] != static_cast<Real>(3 * (i % period));
  CHECK(wrong == 0);
}

TEST_CASE("axpy with more than 65536 groups", "[level1]") {
  in_precisions([](Type type) {
    is_double(type) ? check_long_axpy<double>(type) : check_long_axpy<float>(type);
  });
}

TEST_CASE("rotg at zero and at the ends of the range", "[level1]") {
  in_precisions([](Type type) {
    const auto check = [&](Value a, Value b, Value r, double c, Value s) {
      Call rotg(type, "?rotg");
      Operand &da = rotg.array({a}), &db = rotg.array({b}), &dc = rotg.array({nan}, true),
              &ds = rotg.array({nan});
      rotg({da, db, dc, ds});
      INFO(a << b << " gives " << da.result(0) << dc.result(0) << ds.result(0));
      CHECK((is_close(type, da.result(0), r) && is_close(type, dc.result(0), c) &&
             is_close(type, ds.result(0), s)));
    };
    check(0, 0, 0, 1, 0);
    check(-2, 0, -2, 1, 0);
    check(0, 2, 2, 0, 1);
    if (is_complex(type)) check(0, {0, 2}, 2, 0, {0, -1});
    for (const double unit : {largest(type) / 8, std::ldexp(1.0, is_double(type) ? -1060 : -140)})
      check(4 * unit, -3 * unit, 5 * unit, 0.8, -0.6);
  });
}

TEST_CASE("rotmg rescales both rows of H", "[level1]") {
  in_precisions(
      [](Type type) {
        Call rotmg(type, "?rotmg");
        Operand &x1 = rotmg.array({8}), &param = rotmg.array(Values(5, nan));
        rotmg({rotmg.array({1.6e9}), rotmg.array({8e8}), x1, rotmg.array({7}), param});
        CHECK(is_close(type, x1.result(0), 45312));
        Index i = 0;
        for (const double wanted : {-1, 4096, -3584, 1792, 4096})
          CHECK(is_close(type, param.result(i++), wanted));
      },
      {Type::s, Type::d});
}

TEST_CASE("rotmg returns for an infinite weight", "[level1]") {
  in_precisions(
      [](Type type) {
        Call rotmg(type, "?rotmg");
        Operand& d1 = rotmg.array({inf});
        rotmg({d1, rotmg.array({1}), rotmg.array({1}), rotmg.array({1}), rotmg.array(Values(5))});
        CHECK(d1.result(0) == inf);
      },
      {Type::s, Type::d});
}

}  // namespace
}  // namespace testing
