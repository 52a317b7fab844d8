# Network connections, both blocking and asynchronous.

enum ProtocolFamily (PF_UNSPEC => 0, PF_INET => 1, PF_INET6 => 2, PF_LOCAL => 3, PF_UNIX => 3, PF_MAX => 4);
enum SocketType <SOCK_PACKET SOCK_STREAM SOCK_DGRAM SOCK_RAW SOCK_RDM SOCK_SEQPACKET SOCK_MAX>;
enum ProtocolType (PROTO_TCP => 6, PROTO_UDP => 17);
my enum SocketUse <ToConnect ToListen ToReceiveDatagrams ToSendDatagrams>;

my sub checked-socket(Mu $outcome, Str:D $action) { $outcome ~~ Str ?? die("Could not $action: $outcome") !! $outcome }

my sub checked-port($port --> Int:D) {
    $port.DEFINITE && 0 <= $port <= 65535 ?? $port.Int !! die "Invalid port {$port.gist}. Must be 0..65535"
}

role IO::Socket {
    has IO::Handle $!reader;
    has IO::Handle $!writer;
    has Mu $!socket;
    has $.nl-in is rw = ["\n", "\r\n"];
    has Str $.nl-out is rw = "\n";
    has Str $.encoding = 'utf8';

    method !attach(Mu $socket) {
        $!socket = $socket;
        $!reader = IO::Handle.new(stream => $socket, :$!encoding);
        $!writer = IO::Handle.new(stream => checked-socket(duplicate-stream($socket), 'open socket'), :$!encoding);
        self
    }
    method !socket() { $!socket // die 'Socket not available' }
    method !input(--> IO::Handle:D) {
        self!socket;
        $!reader.nl-in = $!nl-in;
        $!reader
    }

    method recv(IO::Socket:D: Cool $limit = Inf, :$bin) { self!input!IO::Handle::read-some(($limit min 2 ** 31).Int, $bin) }
    method read(IO::Socket:D: Int(Cool) $bytes) { self!input.read($bytes) }
    method get(IO::Socket:D:) { self!input.get }
    method lines(IO::Socket:D: --> Seq:D) { gather { while (my $line = self.get).DEFINITE { take $line<> } } }
    method print(IO::Socket:D: Str(Cool) $text --> True) { self!socket; $!writer.print($text) }
    method put(IO::Socket:D: Str(Cool) $text --> True) { self.print($text ~ $!nl-out) }
    method write(IO::Socket:D: Blob:D $bytes --> True) { self!socket; $!writer.write($bytes) }
    method native-descriptor(IO::Socket:D: --> Int:D) { stream-descriptor self!socket }
    method close(IO::Socket:D: --> True) {
        shut-down self!socket;
        .close for $!reader, $!writer;
        $!socket = Mu;
    }
}

class IO::Socket::INET does IO::Socket {
    has Str $.host;
    has Int $.port;
    has Str $.localhost;
    has Int $.localport;
    has Int $.backlog = 128;
    has Bool $.listening = False;
    has $.family = PF_UNSPEC;
    has $.type = SOCK_STREAM;
    has $.proto = PROTO_TCP;

    method new(:$host, :$port, :$localhost, :$localport, :$listen, :$family = PF_UNSPEC, *%options) {
        die "Invalid socket family {$family.gist}" unless $family ~~ Int:D && 0 <= $family < PF_MAX;
        die "Nothing given for new socket to connect or bind to. Invalid arguments to .new?" unless $listen || $host.DEFINITE;
        my ($name, $number) = $listen ?? ($localhost // '', $localport) !! ($host, $port);
        ($name, $number) = split-host-port($name.Str, $number, $family) unless $family == PF_UNIX;
        $number = $family == PF_UNIX ?? 0 !! checked-port $number // ($listen ?? 0 !! Nil);
        my $socket = checked-socket open-socket($name.Str, $number, +$family, +($listen ?? ToListen !! ToConnect), %options<backlog> // 128),
            $listen ?? 'bind socket' !! 'connect to socket';
        my %address = $listen ?? (localhost => $name.Str, localport => socket-address($socket)[1]) !! (host => $name.Str, port => $number);
        self.bless(:$family, listening => ?$listen, |%address, |%options)!attach($socket)
    }
    method connect(Str() $host, Int() $port, *%options) { self.new(:$host, :$port, |%options) }
    method listen(Str() $localhost, Int() $localport, *%options) { self.new(:$localhost, :$localport, :listen, |%options) }

    method accept(IO::Socket::INET:D: --> IO::Socket::INET:D) {
        my $socket = checked-socket accept-connection(self!socket), 'accept a connection';
        my ($host, $port) = socket-address $socket, :peer;
        self.bless(:$host, :$port, :$!localhost, :$!localport, :$!family, :$.encoding, :$.nl-in, :$.nl-out)!attach($socket)
    }
}

# A host may be written "name:port" or "[address]:port". A port that is given apart comes first.
my sub split-host-port(Str:D $host, $port, $family --> List:D) {
    my $found = $host.match(/^ '[' (.+) ']' [':' (\d+)]? $/) || $family != PF_INET6 && $host.match(/^ (<-[:]>*) ':' (\d+) $/);
    $found ?? (~$found[0], $port // ($found[1] andthen .Int) // Nil) !! ($host, $port)
}

class IO::Socket::Async {
    has Mu $!socket is built;
    has Mu $!outgoing is built;
    has IO::Handle $!writer = IO::Handle.new(stream => $!outgoing, :bin);
    has Bool $!datagrams is built = False;
    has Str $.enc = 'utf8';
    has $.peer-host;
    has $.peer-port;
    has $.socket-host;
    has $.socket-port;
    has Bool $!closed = False;
    has Lock $!lock = Lock.new;
    has Promise $!last-write = Promise.kept;
    has Supplier $!incoming;

    method new(|) { die "Cannot create an asynchronous socket directly; please use\nIO::Socket::Async.connect, IO::Socket::Async.listen,\nIO::Socket::Async.udp, or IO::Socket::Async.udp-bind" }
    method !around(Mu $socket, *%options --> IO::Socket::Async:D) {
        my ($peer-host, $peer-port) = socket-address $socket, :peer;
        my ($socket-host, $socket-port) = socket-address $socket;
        my $outgoing = checked-socket duplicate-stream($socket), 'open socket';
        self.bless(:$socket, :$outgoing, :$peer-host, :$peer-port, :$socket-host, :$socket-port, |%options)
    }

    method connect(IO::Socket::Async:U: Str() $host, Int() $port, :$enc = 'utf8' --> Promise:D) {
        self!connect-to($host, checked-port($port), PF_UNSPEC, $enc)
    }
    method connect-path(IO::Socket::Async:U: Str() $path, :$enc = 'utf8' --> Promise:D) { self!connect-to($path, 0, PF_UNIX, $enc) }
    method !connect-to(Str:D $host, Int:D $port, $family, $enc --> Promise:D) {
        on-own-thread { self!around(checked-socket(open-socket($host, $port, +$family, +ToConnect), 'connect to socket'), :$enc) }
    }

    method listen(IO::Socket::Async:U: Str() $host, Int() $port = 0, Int() $backlog = 128, :$enc = 'utf8' --> Supply:D) {
        self!listen-at($host, checked-port($port), PF_UNSPEC, $backlog, $enc)
    }
    method listen-path(IO::Socket::Async:U: Str() $path, Int() $backlog = 128, :$enc = 'utf8' --> Supply:D) {
        self!listen-at($path, 0, PF_UNIX, $backlog, $enc)
    }
    method !listen-at(Str:D $host, Int:D $port, $family, Int:D $backlog, $enc --> Supply:D) {
        Supply.from-source: -> $out {
            $out does IO::Socket::Async::ListenSocket;
            my $listener = open-socket $host, $port, +$family, +ToListen, $backlog;
            $out.announce($listener);
            $listener ~~ Str ?? $out.quit("Could not bind socket: $listener") !! self!accept-all($listener, $out, $enc);
        }
    }
    method !accept-all(Mu $listener, Tap:D $out, $enc --> Nil) {
        my $guard = Lock.new;
        $out.on-close({ $guard.protect({ shut-down $listener }) });
        deliver-from-thread $out, {
            LEAVE $guard.protect({ close-stream $listener });
            until $out.closed {
                my $socket = accept-connection $listener;
                $out.emit(self!around(checked-socket($socket, 'accept a connection'), :$enc)) unless $out.closed;
            }
        }
    }

    method udp(IO::Socket::Async:U: *%options --> IO::Socket::Async:D) { self!datagram-socket('0.0.0.0', 0, ToSendDatagrams, |%options) }
    method bind-udp(IO::Socket::Async:U: Str() $host, Int() $port, *%options --> IO::Socket::Async:D) {
        self!datagram-socket($host, checked-port($port), ToReceiveDatagrams, |%options)
    }
    method !datagram-socket(Str:D $host, Int:D $port, $use, :$broadcast, :$enc = 'utf8' --> IO::Socket::Async:D) {
        my $socket = checked-socket open-socket($host, $port, +PF_UNSPEC, +$use), 'bind socket';
        allow-broadcast $socket if $broadcast;
        self!around($socket, :datagrams, :$enc)
    }

    multi method Supply(IO::Socket::Async:D: :$bin, :$enc = $!enc, :$datagram --> Supply:D) {
        my $received = Supply.from-source: :replays, -> $out { self!incoming.Supply!Supply::forward($out) }
        return $bin ?? $received !! $received.decode($enc) unless $!datagrams;
        $received.map: -> ($bytes, $hostname, $port) {
            my $data = $bin ?? $bytes !! $bytes.decode($enc);
            $datagram ?? IO::Socket::Async::Datagram.new(:$data, :$hostname, :$port) !! $data
        }
    }
    # One thread reads, from the first tap on, for all taps.
    method !incoming(--> Supplier:D) {
        $!lock.protect: {
            $!incoming //= do {
                my $supplier = Supplier::Preserving.new;
                deliver-from-thread $supplier, {
                    while !$!closed && ($!datagrams ?? receive-datagram($!socket) !! read-available($!socket)) -> $item { $supplier.emit($item) }
                }
                $supplier
            }
        }
    }

    method !after-writes(&action --> Promise:D) { $!lock.protect: { $!last-write = $!last-write.then({ action }) } }
    method write(IO::Socket::Async:D: Blob:D $bytes --> Promise:D) {
        self!after-writes({ $!writer.write($bytes); $bytes.bytes })
    }
    method print(IO::Socket::Async:D: Str() $text --> Promise:D) { self.write($text.encode($!enc)) }
    method write-to(IO::Socket::Async:D: Str() $host, Int() $port, Blob:D $bytes --> Promise:D) {
        checked-port $port;
        self!after-writes({ checked-socket send-datagram($!outgoing, $host, $port, $bytes), 'send'; $bytes.bytes })
    }
    method print-to(IO::Socket::Async:D: Str() $host, Int() $port, Str() $text --> Promise:D) { self.write-to($host, $port, $text.encode($!enc)) }
    method native-descriptor(IO::Socket::Async:D: --> Int:D) { stream-descriptor $!socket }

    method close(IO::Socket::Async:D: --> True) {
        return if cas $!closed, False, True;
        my &finish = {
            shut-down $!socket;
            close-stream $_ for $!outgoing, $!socket;
        }
        $!last-write ?? finish() !! self!after-writes(&finish);
    }
}

class IO::Socket::Async::Datagram {
    has $.data;
    has Str $.hostname;
    has Int $.port;

    method decode(|how) { self.clone(data => $!data.decode(|how)) }
    method encode(|how) { self.clone(data => $!data.encode(|how)) }
}

role IO::Socket::Async::ListenSocket {
    has Promise $.socket-host;
    has Promise $.socket-port;
    has Promise $.native-descriptor;

    method announce(Mu $listener --> Nil) {
        ($!socket-host, $!socket-port, $!native-descriptor) = $listener ~~ Str
            ?? Promise.broken($listener) xx 3
            !! (|socket-address($listener), stream-descriptor($listener)).map({ Promise.kept($_) });
    }
}
