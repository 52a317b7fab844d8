# Encodings as objects, and the registry of their names.

role Encoding {
    method name(--> Str:D) { ... }
    method alternative-names(--> List:D) { () }
    method encoder(*%options) { ... }
    method decoder(*%options) { ... }
}

role Encoding::Encoder {
    method encode-chars(Str:D $text --> Blob:D) { ... }
}

role Encoding::Decoder { }

class Encoding::Builtin does Encoding {
    has Str $.name;
    has @.alternative-names;
    method encoder(:$replacement, :$strict --> Encoding::Encoder:D) {
        Encoding::Encoder::Builtin.new(encoding => $!name, :$replacement, :$strict)
    }
    method decoder(:$replacement, :$strict, :$translate-nl --> Encoding::Decoder:D) {
        Encoding::Decoder::Builtin.new($!name, :$replacement, :$strict, :$translate-nl)
    }
}

class Encoding::Encoder::Builtin does Encoding::Encoder {
    has Str $.encoding;
    has $.replacement;
    has $.strict;
    method encode-chars(Str:D $text --> Blob:D) { $text.encode($!encoding, :$!replacement, :$!strict) }
}

class Encoding::Decoder::Builtin does Encoding::Decoder {
    method is-empty(--> Bool:D) { self.bytes-available == 0 }
}

# Those that programs have registered, by their folded names.
my %registered-encodings;

class Encoding::Registry {
    method register(Encoding $encoding --> Nil) {
        my @names = ($encoding.name, |$encoding.alternative-names).map(*.fc);
        for @names -> $name {
            X::Encoding::AlreadyRegistered.new(:$name).throw if %registered-encodings{$name}:exists or encoding-names $name;
        }
        %registered-encodings{$_} = $encoding for @names;
    }

    method find(Str() $name) {
        with encoding-names $name {
            my @names = .words;
            return Encoding::Builtin.new(name => @names.shift, alternative-names => @names);
        }
        X::Encoding::Unknown.new(:$name).throw unless %registered-encodings{$name.fc}:exists;
        %registered-encodings{$name.fc}
    }
}

my sub encode-registered(Str:D $text, Str:D $name, $replacement, $strict --> Blob:D) {
    Encoding::Registry.find($name).encoder(:$replacement, :$strict).encode-chars($text)
}

my sub decode-registered(Blob:D $bytes, Str:D $name, $replacement, $strict --> Str:D) {
    my $decoder = Encoding::Registry.find($name).decoder(:$replacement, :$strict);
    $decoder.add-bytes($bytes);
    $decoder.consume-all-chars
}

class X::Encoding::Unknown is Exception {
    has $.name;
    method message(--> Str:D) { "Unknown string encoding '$!name'" }
}

class X::Encoding::AlreadyRegistered is Exception {
    has $.name;
    method message(--> Str:D) { "An encoding with the name '$!name' has already been registered" }
}
