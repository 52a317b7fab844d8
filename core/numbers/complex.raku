# Complex numbers. Their arithmetic and functions are in src/builtins/complex.cpp.

constant i = make-complex(0, 1);

class Complex is Cool does Numeric {
    has Num $!re is built = 0e0;
    has Num $!im is built = 0e0;

    multi method new() { self.bless }
    multi method new(Real:D $re, Real:D $im) { self.bless(re => $re.Num, im => $im.Num) }

    method reals(Complex:D: --> List:D) { self.re, self.im }
    method polar(Complex:D: --> List:D) { self.abs, self.im.atan2(self.re) }
    multi method isNaN(Complex:D: --> Bool:D) { self.re.isNaN || self.im.isNaN }
    multi method Bool(Complex:D: --> Bool:D) { self.re != 0 || self.im != 0 }
    multi method WHICH(Complex:D: --> ValueObjAt:D) { ValueObjAt.new("{self.^name}|{self.re}|{self.im}") }
    multi method raku(Complex:D: --> Str:D) { '<' ~ self.Str ~ '>' }
    multi method Str(Complex:D: --> Str:D) {
        my $imaginary = self.im.Str;
        self.re ~ ('+' unless $imaginary.starts-with('-')) ~ $imaginary ~ (self.im.abs < Inf ?? 'i' !! '\i')
    }

    # The real part, if the imaginary part is negligible.
    method !real(Mu $target, &convert) {
        self.im.abs <= $*TOLERANCE * (self.re.abs || 1) ?? convert(self.re) !! X::Numeric::Real.new(:$target, source => self, reason => 'imaginary part not zero').Failure
    }
    multi method Complex(Complex:D:) { self.Numeric }
    multi method Real(Complex:U:) { self.Numeric.re }
    multi method Real(Complex:D:) { self!real(Real, *.Num) }
    multi method Num(Complex:D:) { self!real(Num, *.Num) }
    multi method Int(Complex:D:) { self!real(Int, *.Int) }
    multi method Rat(Complex:D: |precision) { self!real(Rat, *.Rat(|precision)) }
    multi method FatRat(Complex:D: |precision) { self!real(FatRat, *.FatRat(|precision)) }
    multi method is-prime(Complex:D:) { self.Real.is-prime }
    multi method narrow(Complex:D:) {
        self == 0 ?? 0 !! self.re =~= 0 ?? make-complex(0, self.im) !! self.im / self.re =~= 0 ?? self.re.narrow !! self
    }

    multi method sign(Complex:D:) { program-revision() lt 'e' ?? self.Real.sign !! self ?? self / self.abs !! self }
    multi method Capture(Complex:D: --> Capture:D) { \(:re(self.re), :im(self.im)) }
    multi method cis(Complex:D: --> Complex:D) { exp self * i }
    multi method floor(Complex:D: --> Complex:D) { make-complex self.re.floor, self.im.floor }
    multi method ceiling(Complex:D: --> Complex:D) { make-complex self.re.ceiling, self.im.ceiling }
    multi method truncate(Complex:D: --> Complex:D) { make-complex self.re.truncate, self.im.truncate }
    multi method round(Complex:D: Real() $scale = 1 --> Complex:D) { make-complex self.re.round($scale), self.im.round($scale) }

    multi method roots(Complex:D: Int() $count) {
        return NaN if $count < 1;
        return self if $count == 1;
        return NaN unless self.abs < Inf;
        my ($size, $angle) = self.polar;
        (^$count).map: { ($size ** (1e0 / $count)).unpolar(($angle + $_ * tau) / $count) }
    }
}

multi sub infix:<=~=>(Complex:D $a, Complex:D $b, *%options --> Bool:D) {
    infix:<=~=>($a.re, $b.re, |%options) && infix:<=~=>($a.im, $b.im, |%options)
}
multi sub infix:<cmp>(Complex:D $a, Numeric:D $b) { $a.re cmp $b.Complex.re || $a.im cmp $b.Complex.im }
multi sub infix:<cmp>(Real:D $a, Complex:D $b) { $a.Complex cmp $b }

class X::Numeric::Real is X::Numeric::CannotConvert { }
