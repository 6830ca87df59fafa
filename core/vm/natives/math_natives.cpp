#include <cmath>

#include "core/vm/natives/native.h"

namespace gclab::vm {
namespace {

// Naming the type picks the overload for doubles.
template <double (*Function)(double)>
Native ofOneDouble(std::string_view name) {
    return native<Function>(name);
}

template <double (*Function)(double, double)>
Native ofTwoDoubles(std::string_view name) {
    return native<Function>(name);
}

}  // namespace

std::vector<Native> mathNatives() {
    return {
        ofOneDouble<std::sqrt>("System.Math.Sqrt"),
        ofOneDouble<std::cbrt>("System.Math.Cbrt"),
        ofTwoDoubles<std::pow>("System.Math.Pow"),
        ofOneDouble<std::exp>("System.Math.Exp"),
        ofOneDouble<std::log>("System.Math.Log"),
        ofOneDouble<std::log10>("System.Math.Log10"),
        ofOneDouble<std::sin>("System.Math.Sin"),
        ofOneDouble<std::cos>("System.Math.Cos"),
        ofOneDouble<std::tan>("System.Math.Tan"),
        ofOneDouble<std::asin>("System.Math.Asin"),
        ofOneDouble<std::acos>("System.Math.Acos"),
        ofOneDouble<std::atan>("System.Math.Atan"),
        ofTwoDoubles<std::atan2>("System.Math.Atan2"),
        ofOneDouble<std::sinh>("System.Math.Sinh"),
        ofOneDouble<std::cosh>("System.Math.Cosh"),
        ofOneDouble<std::tanh>("System.Math.Tanh"),
        ofOneDouble<std::floor>("System.Math.Floor"),
        ofOneDouble<std::ceil>("System.Math.Ceiling"),
        ofOneDouble<std::trunc>("System.Math.Truncate"),
        ofOneDouble<std::nearbyint>("System.Math.Round"),
        ofOneDouble<std::log2>("System.Math.Log2"),
        ofTwoDoubles<std::remainder>("System.Math.IEEERemainder"),
    };
}

}  // namespace gclab::vm
