# What Unicode says about a character. A string stands for its first codepoint.

multi sub uniname(Int:D $code --> Str:D) { unicode-name $code }
multi sub uniname(Str:D $text) { $text ?? unicode-name($text.ord) !! Nil }
sub uninames(Cool:D $text --> Seq:D) { $text.ords.map({ unicode-name $_ }) }

multi sub unival(Int:D $code) {
    my ($numerator, $denominator) = unicode-property($code, 'nv').split('/');
    $denominator ?? $numerator.Int / $denominator.Int !! $numerator eq 'NaN' ?? NaN !! $numerator.Int
}
multi sub unival(Str:D $text) { $text ?? unival($text.ord) !! Nil }
sub univals(Cool:D $text --> Seq:D) { $text.ords.map({ unival $_ }) }

multi sub uniprop(Int:D $code --> Str:D) { unicode-property $code, 'gc' }
multi sub uniprop(Int:D $code, Str:D $property) {
    given unicode-property-name($property) // return derived-property($code, $property) {
        when 'Numeric_Value' { unival $code }
        when 'Bidi_Mirroring_Glyph' | 'Bidi_Paired_Bracket' {
            my $other = unicode-property $code, $property;
            $other && $other.parse-base(16).chr
        }
        default { unicode-property $code, $property }
    }
}
multi sub uniprop(Str:D $text) { $text ?? uniprop($text.ord) !! Nil }
multi sub uniprop(Str:D $text, Str:D $property) { $text ?? uniprop($text.ord, $property) !! Nil }
sub uniprops(Cool:D $text, Str:D $property = 'General_Category' --> Seq:D) { $text.ords.map({ uniprop $_, $property }) }

# The properties that have no table. Any other name is a test, such as "Lu" or "Latin".
my sub derived-property(Int:D $code, Str:D $property) {
    given $property.lc.comb.grep({ !' _-'.contains($_) }).join {
        when 'name' | 'na'                    { uniname $code }
        when 'uppercasemapping' | 'uc'        { $code.chr.uc }
        when 'lowercasemapping' | 'lc'        { $code.chr.lc }
        when 'titlecasemapping' | 'tc'        { $code.chr.tc }
        when 'casefolding' | 'cf'             { $code.chr.fc }
        when 'simpleuppercasemapping' | 'suc' { unicode-simple-case($code, 0).chr }
        when 'simplelowercasemapping' | 'slc' { unicode-simple-case($code, 1).chr }
        when 'simpletitlecasemapping' | 'stc' { unicode-simple-case($code, 2).chr }
        when 'simplecasefolding' | 'scf'      { unicode-simple-case($code, 3).chr }
        default                               { unicode-matches $code, $property }
    }
}

multi sub unimatch(Int:D $code, Str:D $value --> Bool:D) { unicode-matches $code, $value }
multi sub unimatch(Int:D $code, Str:D $value, Str:D $property --> Bool:D) { unicode-matches $code, $value, $property }
multi sub unimatch(Str:D $text, |test) { $text ?? unimatch($text.ord, |test) !! Nil }

sub uniparse(Cool:D $names) {
    my $text = '';
    for $names.Str.split(',').map(*.trim).grep(*.chars) -> $name {
        $text ~= unicode-by-name($name) // fail X::Str::InvalidCharName.new(:$name);
    }
    $text
}
sub parse-names(Cool:D $names) { uniparse $names }

# An Int is a codepoint; anything else is text.
my sub as-character(Cool $value) { $value ~~ Int | Str ?? $value !! $value.Str }

augment class Cool {
    method uniname(Cool:) { uniname as-character self }
    method uninames(Cool:D: --> Seq:D) { uninames self }
    method unival(Cool:) { unival as-character self }
    method univals(Cool:D: --> Seq:D) { univals self }
    method uniprop(Cool: |property) { uniprop as-character(self), |property }
    method uniprops(Cool:D: |property --> Seq:D) { uniprops self, |property }
    method uniprop-bool(Cool:D: Str:D $property --> Bool:D) { so self.uniprop($property) }
    method uniprop-str(Cool:D: Str:D $property --> Str:D) { self.uniprop($property).Str }
    method unimatch(Cool: |test) { unimatch as-character(self), |test }
    method uniparse(Cool:D:) { uniparse self }
    method parse-names(Cool:D:) { uniparse self }
}

class Unicode {
    method version(--> Version:D) { v17.0 }
    method NFG(--> True) { }
}

class X::Str::InvalidCharName is Exception {
    has $.name;
    method message(--> Str:D) { "Unrecognized character name [$!name]" }
}
