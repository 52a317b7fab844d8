# pack and unpack, which are experimental: between values and bytes, by a template such as "A4 C n*".

# Each unit is a letter and its count: an Int, Inf for a star, or an undefined Int if it has none.
my sub template-units($template --> List:D) {
    my @units;
    for $template.Str.comb.grep(*.trim) -> $character {
        if @units && $character eq '*' { @units[*-1][1] = Inf }
        elsif @units && '0' le $character le '9' { @units[*-1][1] = 10 * (@units[*-1][1] // 0) + $character }
        else { @units.push([$character, Int]) }
    }
    @units.List
}

# The size of an integer unit in bytes, and whether it is big-endian.
my sub integer-unit(Str:D $letter --> List:D) {
    given $letter {
        when 'C'       { 1, False }
        when 'S' | 'v' { 2, False }
        when 'L' | 'V' { 4, False }
        when 'n'       { 2, True }
        when 'N'       { 4, True }
        default        { X::Buf::Pack.new(directive => $letter).throw }
    }
}

my sub pack-text(Str:D $letter, $count, $item --> Blob:D) {
    my $bytes := $item ~~ Blob ?? $item !! $item.Str.encode;
    X::Buf::Pack::NonASCII.new(char => $item.comb.first(*.ord > 127)).throw if $letter eq 'A' && $bytes.list.first(* > 127);
    my $size = $count == Inf ?? $bytes.elems + ($letter eq 'Z') !! $count;
    my $kept := $bytes.subbuf(0, $letter eq 'Z' ?? max(0, $size - 1) !! $size);
    Blob.new($kept, ($letter eq 'A' ?? 0x20 !! 0) xx $size - $kept.elems)
}

sub pack($template, *@items --> Buf:D) {
    my $packed = Buf.new;
    for template-units $template -> ($letter, $count) {
        if $letter eq 'A' | 'a' | 'Z' {
            $packed.append(pack-text $letter, $count // 1, @items.shift // '');
        }
        elsif $letter eq 'H' {
            $packed.append((@items.shift // '').comb(2).map({ ($_ ~ '0').substr(0, 2).parse-base(16) }));
        }
        elsif $letter eq 'x' {
            $packed.reallocate($packed.elems + ($count // 1)) unless $count === Inf;
        }
        else {
            my ($size, $big-endian) = integer-unit $letter;
            buffer-write-int $packed, $packed.elems, $size, $big-endian, (@items.shift // 0).Int
                for ^($count === Inf ?? @items.elems !! $count // 1);
        }
    }
    $packed
}

sub unpack(Blob:D $blob, $template) { $blob.unpack($template) }

augment role Blob {
    # One field is returned as itself.
    method unpack(Blob:D: $template) {
        my @fields;
        my $at = 0;
        for template-units $template -> ($letter, $count) {
            my $left = self.elems - $at;
            if $letter eq 'A' | 'a' | 'Z' | 'H' | 'x' {
                my $taken := self.subbuf($at, min $left, $letter eq 'H' && $count !=== Inf ?? (($count // 2) + 1) div 2 !! $count // 1);
                @fields.push($letter eq 'H' ?? $taken.fmt('%02x', '') !! $taken.list.chrs) if $letter ne 'x';
                $at += $taken.elems;
                next;
            }
            my ($size, $big-endian) = integer-unit $letter;
            for ^min($count // 1, $left div $size) {
                @fields.push(buffer-read-int self, $at, $size, $big-endian, False);
                $at += $size;
            }
        }
        @fields == 1 ?? @fields[0] !! @fields.List
    }
}

class X::Buf::Pack is Exception {
    has $.directive;
    method message(--> Str:D) { "Unrecognized directive '$!directive'" }
}

class X::Buf::Pack::NonASCII is Exception {
    has $.char;
    method message(--> Str:D) { "non-ASCII character '$!char' while processing an 'A' template in pack" }
}
