# Just enough JSON to read a distribution's META6.json.

my class JsonReader {
    has Str $.text;
    has Str $.origin;
    has Int $!at = 0;

    method read() {
        my $value = self!value;
        self!fail('the end') if self!peek;
        $value
    }

    method !fail(Str:D $wanted) { die "Malformed JSON in $!origin: expected $wanted on line {$!text.substr(0, $!at + 1).lines.elems}" }

    method !peek(--> Str:D) {
        $!at++ while $!at < $!text.chars && !$!text.substr($!at, 1).trim;
        $!text.substr($!at, 1)
    }

    method !accept(Str:D $char --> Bool:D) { self!peek eq $char && ?++$!at }

    method !items(Str:D $closer, &item --> Nil) {
        return if self!accept($closer);
        repeat { item } while self!accept(',');
        self!accept($closer) or self!fail("',' or '$closer'");
    }

    method !value() {
        if self!accept('{') {
            my %object;
            self!items: '}', {
                my $key = self!string;
                self!accept(':') or self!fail("':'");
                %object{$key} = self!value;
            }
            return %object;
        }
        if self!accept('[') {
            my @array;
            self!items: ']', { @array.push: self!value }
            return @array;
        }
        return self!string if self!peek eq '"';
        my $from = $!at;
        $!at++ until ",]} \n\t".contains($!text.substr($!at, 1));
        given $!text.substr($from, $!at - $from) {
            when 'true'  { True }
            when 'false' { False }
            when 'null'  { Any }
            default      { $_ && .Numeric // self!fail('a value') }
        }
    }

    method !string(--> Str:D) {
        constant %escapes = b => "\b", f => "\f", n => "\n", r => "\r", t => "\t";
        self!accept('"') or self!fail('a string');
        my $result = '';
        loop {
            my $quote  = $!text.index('"', $!at) // self!fail('a closing quote');
            my $escape = $!text.substr($!at, $quote - $!at).index('\\');
            $result ~= $!text.substr($!at, $escape // $quote - $!at);
            $!at = $escape.defined ?? $!at + $escape + 2 !! $quote + 1;
            return $result without $escape;
            my $letter = $!text.substr($!at - 1, 1);
            if $letter eq 'u' {
                my @units = :16($!text.substr($!at, 4));
                $!at += 4;
                if 0xD800 <= @units[0] < 0xDC00 {
                    @units.push: :16($!text.substr($!at + 2, 4));
                    $!at += 6;
                }
                $result ~= utf16.new(@units).decode;
            }
            else {
                $result ~= %escapes{$letter} // $letter;
            }
        }
    }
}

# The file that a META6.json gives for a module, relative to its folder; or Nil.
my sub provided-file(Str:D $text, Str:D $origin, Str:D $module) { JsonReader.new(:$text, :$origin).read<provides>{$module} // Nil }
