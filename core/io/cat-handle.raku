# Several files read as if they were one.

class IO::CatHandle is IO::Handle {
    has @!sources;
    has $!active;
    has &.on-switch is rw;

    method new(*@sources, *%options) { self.bless(:@sources, |%options)!start }
    submethod TWEAK(:@sources) { @!sources = @sources }
    method !start() {
        self.next-handle;
        self
    }

    method next-handle(IO::CatHandle:D:) {
        my $previous = $!active;
        $!active = @!sources ?? self!opened(@!sources.shift) !! Nil;
        with &!on-switch -> &notify {
            &notify.count >= 2 ?? notify($!active // Nil, $previous // Nil) !! &notify.count == 1 ?? notify($!active // Nil) !! notify();
        }
        .close if $previous.DEFINITE && $previous.path !~~ IO::Special given $previous;
        $!active // Nil
    }
    method !opened($source --> IO::Handle:D) {
        my $handle = $source ~~ IO::Handle ?? $source !! IO::Handle.new(path => $source.IO);
        $handle = $handle.open(:r).self unless $handle.opened;
        self!configure($handle)
    }
    method !configure(IO::Handle:D $handle --> IO::Handle:D) {
        $handle.encoding(self.encoding // 'bin');
        $handle.nl-in = self.nl-in;
        $handle.chomp = self.chomp;
        $handle
    }

    # What `read` gives for the first handle that is not exhausted, or Nil.
    method !first(&read) {
        while $!active.DEFINITE {
            return $_ with read self!configure($!active);
            self.next-handle;
        }
        Nil
    }
    method !collect(Int:D $wanted, $empty, &read, &size) {
        my $all = $empty;
        while size($all) < $wanted {
            $all ~= self!first({ read($_, $wanted - size($all)) || Nil }) // last;
        }
        $all
    }

    method handles(IO::CatHandle:D: --> Seq:D) {
        gather while $!active.DEFINITE {
            take decontainerize $!active;
            self.next-handle;
        }
    }

    method getc(IO::CatHandle:D:) { self!first(*.getc) }
    method readchars(IO::CatHandle:D: Int(Cool:D) $count = $*DEFAULT-READ-ELEMS --> Str:D) {
        self!collect($count, '', { $^handle.readchars($^size) }, *.chars)
    }
    method read(IO::CatHandle:D: Int(Cool:D) $bytes = $*DEFAULT-READ-ELEMS) {
        self!collect($bytes, buf8.new, { $^handle.read($^size) }, *.elems)
    }
    method slurp(IO::CatHandle:D: :$bin) {
        return Nil unless $!active.DEFINITE;
        [~] self.handles.map({ self!configure($_).slurp(:$bin) })
    }
    method lines(IO::CatHandle:D: $limit = Inf, :$close --> Seq:D) {
        self!IO::Handle::lines($limit, $close)
    }
    method words(IO::CatHandle:D: $limit = Inf, :$close --> Seq:D) {
        self!IO::Handle::at-most(gather { for self.handles { take $_ for self!configure($_).words } }, $limit, $close)
    }
    method comb(IO::CatHandle:D: :$close, |how --> Seq:D) { with self.slurp { .comb(|how) } else { ().Seq } }
    method split(IO::CatHandle:D: :$close, |how --> Seq:D) { with self.slurp { .split(|how) } else { ().Seq } }

    method eof(IO::CatHandle:D: --> Bool:D) {
        self.next-handle while $!active.DEFINITE && self!is-used-up && @!sources;
        !$!active.DEFINITE || self!is-used-up
    }
    # An empty file counts as unread until a read has passed it.
    method !is-used-up(--> Bool:D) { $!active.eof && $!active.tell > 0 }
    method close(IO::CatHandle:D: --> True) {
        .close for ($!active, |@!sources).grep(IO::Handle:D);
        @!sources = ();
        $!active = Nil;
    }
    method DESTROY(IO::CatHandle:D: --> Nil) { self.close }
    method open(IO::CatHandle:D: |) { self }
    method opened(IO::CatHandle:D: --> Bool:D) { $!active.DEFINITE }
    method t(IO::CatHandle:D: --> Bool:D) { $!active.DEFINITE && $!active.t }
    method path(IO::CatHandle:D:) { with $!active { .path } else { Nil } }
    method native-descriptor(IO::CatHandle:D:) { with $!active { .native-descriptor } else { Nil } }
    method tell(IO::CatHandle:D:) { with $!active { .tell } else { Nil } }
    method seek(IO::CatHandle:D: |where) { with $!active { .seek(|where) } else { Nil } }
    method lock(IO::CatHandle:D: |how) { with $!active { .lock(|how) } else { Nil } }
    method unlock(IO::CatHandle:D:) { with $!active { .unlock } else { Nil } }

    multi method Str(IO::CatHandle:D: --> Str:D) { with $!active { .Str } else { '<closed IO::CatHandle>' } }
    multi method gist(IO::CatHandle:D: --> Str:D) { "{self.^name}({$!active ?? "opened on {self.path.gist}" !! 'closed'})" }
    multi method raku(IO::CatHandle:D: --> Str:D) {
        my @options = :chomp(self.chomp), :nl-in(self.nl-in), self.encoding ?? :encoding(self.encoding) !! :bin;
        self.^name ~ '.new(' ~ (|($!active // ()), |@!sources, |@options).map(*.raku).join(', ') ~ ')'
    }

    method !refuse(Str:D $action) { X::NYI.new(feature => "$action on an IO::CatHandle").throw }
    method flush(|) { self!refuse('flush') }
    method out-buffer(|) { self!refuse('out-buffer') }
    multi method Capture(IO::CatHandle:D: --> Capture:D) {
        \(:chomp(self.chomp), :nl-in(self.nl-in), :nl-out(self.IO::Handle::nl-out), :encoding(self.encoding), :path(self.path), :&!on-switch)
    }
    method nl-out(|) { self!refuse('nl-out') }
    method print(|) { self!refuse('print') }
    method printf(|) { self!refuse('printf') }
    method print-nl(|) { self!refuse('print-nl') }
    method put(|) { self!refuse('put') }
    method say(|) { self!refuse('say') }
    method write(|) { self!refuse('write') }
    method WRITE(|) { self!refuse('WRITE') }
    method READ(|) { self!refuse('READ') }
    method EOF(|) { self!refuse('EOF') }
    method slurp-rest(|) { X::Obsolete.new(old => 'slurp-rest', replacement => 'slurp', when => 'with IO::CatHandle').throw }
}

class IO::ArgFiles is IO::CatHandle { }
