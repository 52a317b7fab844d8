# Numbers and bit fields inside buffers.

enum Endian <NativeEndian LittleEndian BigEndian>;

augment role Blob {
    method read-uint8(Blob:D: Int:D $at, Endian:D $order = NativeEndian --> Int:D) {
        buffer-read-int self, $at, 1, $order == BigEndian, False
    }
    method read-int8(Blob:D: Int:D $at, Endian:D $order = NativeEndian --> Int:D) {
        buffer-read-int self, $at, 1, $order == BigEndian, True
    }
    method read-uint16(Blob:D: Int:D $at, Endian:D $order = NativeEndian --> Int:D) {
        buffer-read-int self, $at, 2, $order == BigEndian, False
    }
    method read-int16(Blob:D: Int:D $at, Endian:D $order = NativeEndian --> Int:D) {
        buffer-read-int self, $at, 2, $order == BigEndian, True
    }
    method read-uint32(Blob:D: Int:D $at, Endian:D $order = NativeEndian --> Int:D) {
        buffer-read-int self, $at, 4, $order == BigEndian, False
    }
    method read-int32(Blob:D: Int:D $at, Endian:D $order = NativeEndian --> Int:D) {
        buffer-read-int self, $at, 4, $order == BigEndian, True
    }
    method read-uint64(Blob:D: Int:D $at, Endian:D $order = NativeEndian --> Int:D) {
        buffer-read-int self, $at, 8, $order == BigEndian, False
    }
    method read-int64(Blob:D: Int:D $at, Endian:D $order = NativeEndian --> Int:D) {
        buffer-read-int self, $at, 8, $order == BigEndian, True
    }
    method read-uint128(Blob:D: Int:D $at, Endian:D $order = NativeEndian --> Int:D) {
        buffer-read-int self, $at, 16, $order == BigEndian, False
    }
    method read-int128(Blob:D: Int:D $at, Endian:D $order = NativeEndian --> Int:D) {
        buffer-read-int self, $at, 16, $order == BigEndian, True
    }
    method read-num32(Blob:D: Int:D $at, Endian:D $order = NativeEndian --> Num:D) {
        num-from-bits self.read-int32($at, $order), 4
    }
    method read-num64(Blob:D: Int:D $at, Endian:D $order = NativeEndian --> Num:D) {
        num-from-bits self.read-int64($at, $order), 8
    }

    # Bits are counted from the most significant one of the first byte.
    method read-ubits(Blob:D: Int:D $at, Int:D $bits --> Int:D) {
        my ($first, $size, $after) = bit-field $at, $bits;
        buffer-read-int(self, $first, $size, True, False) +> $after +& (1 +< $bits - 1)
    }
    method read-bits(Blob:D: Int:D $at, Int:D $bits --> Int:D) {
        my $unsigned = self.read-ubits($at, $bits);
        $unsigned +> ($bits - 1) ?? $unsigned - 1 +< $bits !! $unsigned
    }
}

# Called on a type object, these make a new buffer.
augment role Buf {
    method write-uint8(Int:D $at, Int:D $n, Endian:D $order = NativeEndian --> Buf:D) {
        buffer-write-int self // self.new, $at, 1, $order == BigEndian, $n
    }
    method write-int8(Int:D $at, Int:D $n, Endian:D $order = NativeEndian --> Buf:D) {
        buffer-write-int self // self.new, $at, 1, $order == BigEndian, $n
    }
    method write-uint16(Int:D $at, Int:D $n, Endian:D $order = NativeEndian --> Buf:D) {
        buffer-write-int self // self.new, $at, 2, $order == BigEndian, $n
    }
    method write-int16(Int:D $at, Int:D $n, Endian:D $order = NativeEndian --> Buf:D) {
        buffer-write-int self // self.new, $at, 2, $order == BigEndian, $n
    }
    method write-uint32(Int:D $at, Int:D $n, Endian:D $order = NativeEndian --> Buf:D) {
        buffer-write-int self // self.new, $at, 4, $order == BigEndian, $n
    }
    method write-int32(Int:D $at, Int:D $n, Endian:D $order = NativeEndian --> Buf:D) {
        buffer-write-int self // self.new, $at, 4, $order == BigEndian, $n
    }
    method write-uint64(Int:D $at, Int:D $n, Endian:D $order = NativeEndian --> Buf:D) {
        buffer-write-int self // self.new, $at, 8, $order == BigEndian, $n
    }
    method write-int64(Int:D $at, Int:D $n, Endian:D $order = NativeEndian --> Buf:D) {
        buffer-write-int self // self.new, $at, 8, $order == BigEndian, $n
    }
    method write-uint128(Int:D $at, Int:D $n, Endian:D $order = NativeEndian --> Buf:D) {
        buffer-write-int self // self.new, $at, 16, $order == BigEndian, $n
    }
    method write-int128(Int:D $at, Int:D $n, Endian:D $order = NativeEndian --> Buf:D) {
        buffer-write-int self // self.new, $at, 16, $order == BigEndian, $n
    }
    method write-num32(Int:D $at, Num() $n, Endian:D $order = NativeEndian --> Buf:D) {
        self.write-int32($at, num-to-bits($n, 4), $order)
    }
    method write-num64(Int:D $at, Num() $n, Endian:D $order = NativeEndian --> Buf:D) {
        self.write-int64($at, num-to-bits($n, 8), $order)
    }

    method write-ubits(Int:D $at, Int:D $bits, Int:D $n --> Buf:D) {
        my ($first, $size, $after) = bit-field $at, $bits;
        my $buffer = self // self.new;
        $buffer.reallocate($first + $size) if $first + $size > $buffer.elems;
        my $mask = (1 +< $bits - 1) +< $after;
        my $others = buffer-read-int($buffer, $first, $size, True, False) +& +^$mask;
        buffer-write-int $buffer, $first, $size, True, $others +| ($n +< $after +& $mask)
    }
    method write-bits(Int:D $at, Int:D $bits, Int:D $n --> Buf:D) { self.write-ubits($at, $bits, $n) }
}

# The first byte of a field of bits, how many bytes it touches, and how many bits follow it in the last.
my sub bit-field(Int:D $at, Int:D $bits --> List:D) {
    X::OutOfRange.new(what => 'Bit position', got => $at, range => '0..^Inf').throw if $at < 0;
    X::OutOfRange.new(what => 'Number of bits', got => $bits, range => '1..^Inf').throw if $bits < 1;
    $at div 8, ($at % 8 + $bits + 7) div 8, -($at + $bits) % 8
}
