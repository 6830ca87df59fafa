#pragma once

#include <cstdint>
#include <string>

namespace gclab::vm {

/// A number as decimal digits, which is the form that .NET's formats round and lay out.
/// Its value is 0.digits times ten to the power of `point()`. Zero has no digits and no sign.
class Decimal {
public:
    Decimal(bool negative, std::uint64_t magnitude);
    /// The nearest number with that many significant digits to a finite `value`.
    Decimal(double value, int significantDigits);

    bool isNegative() const { return negative_; }
    bool isZero() const { return digits_.empty(); }
    /// Without trailing zeros.
    int digitCount() const { return static_cast<int>(digits_.size()); }
    /// How many digits stand before the point: 3 for 123.4, and -1 for 0.05.
    int point() const { return point_; }

    /// Multiplies by ten to that power.
    void shift(int places);
    /// Halves go away from zero.
    void roundToDigits(int count);
    void roundToPlaces(int places) { roundToDigits(point_ + places); }

    /// The digits before the point, with leading zeros to make up `least`.
    std::u16string wholeDigits(int least) const;
    /// The digits after the point, with trailing zeros to make up `least`.
    std::u16string fractionDigits(int least) const;

private:
    std::u16string digitsBetween(int first, int end) const;
    void dropTrailingZeros();

    bool negative_;
    std::string digits_;
    int point_ = 0;
};

/// "E+05", with at least `leastDigits` digits.
std::u16string exponentText(char16_t letter, int exponent, int leastDigits, bool showsPlus);

/// Whether a comma follows a digit that has this many more between it and the point.
constexpr bool endsGroup(std::size_t digitsLeft) {
    return digitsLeft > 0 && digitsLeft % 3 == 0;
}

}  // namespace gclab::vm
