// encode and decode, Uni's conversions, and the streaming decoder behind core/text/encoding.raku.
#include "object/encoding.h"
#include "object/iterator.h"
#include "object/text.h"
#include "object/type.h"
#include "vm/native.h"

namespace kiln {

using unicode::Encoding;
using unicode::Form;

namespace {

// A replacement of True asks for the usual one.
Result<Coding> codingOf(const Encoding* encoding, Value replacement, bool strict,
                        bool translateNewlines = false) {
    Coding coding{encoding, nullptr, strict, translateNewlines};
    if (replacement == boolean(true))
        coding.replacement =
            str(encoding->scheme <= Encoding::Scheme::Utf8C8 || encoding->unitSize() == 2 ? "\uFFFD" : "?");
    else if (replacement && replacement != boolean(false) && !replacement.isTypeObject())
        coding.replacement = TRY(toStr(replacement));
    return coding;
}

Value blobTypeFor(const Encoding* encoding) {
    if (encoding == unicode::utf8Encoding()) return CORE("utf8");
    return encoding->scheme == Encoding::Scheme::Utf16 ? CORE("utf16") : CORE("blob8");
}

// Text in an encoding that is not built in goes through the registry.
Value callRegistered(Value routine, Value subject, Str* name, Value replacement, bool strict) {
    return invoke(routine, subject, name, replacement ? replacement : any(), boolean(strict));
}

Value makeUni(Value type, std::u32string_view codes) {
    if (codes.size() > Buffer::maxBytes / sizeof(char32_t)) return raiseBufferTooLong();
    Buffer* uni = TRY(makeBuffer(type));
    uni->append({reinterpret_cast<const char*>(codes.data()), codes.size() * sizeof(char32_t)});
    return uni;
}

Result<std::u32string> codepointsOf(Value text) {
    const auto* uni = text.to<Buffer>();
    if (!uni) return TRY(toStr(text))->codepoints();
    std::u32string codes(uni->size(), 0);
    for (std::size_t i = 0; i < codes.size(); ++i) {
        if ((codes[i] = uni->bitsAt(i)) > unicode::lastCodepoint)
            return raiseMessage(cat("Codepoint ", codes[i], " is out of bounds"));
    }
    return codes;
}

Value normalized(Value text, Form form, Value type) {
    return makeUni(type, unicode::normalize(TRY(codepointsOf(text)), form));
}

Result<Decoder*> decoderIn(Value object) {
    if (const auto* held = object.to<Opaque>()) return static_cast<Decoder*>(held->data);
    return raiseMessage("A decoder must be made by an Encoding");
}

Value orNoStr(Value text) { return text ? text : typeObject(TypeId::Str); }

}  // namespace

METHOD(Cool, "multi method encode(Cool:D $self: Str $encoding?, :$replacement, :$strict, :$translate-nl)",
       Value self, Str* name, Value replacement, bool strict, bool /*translateNewlines*/) {
    const Str* text = TRY(toStr(self));
    const Encoding* encoding = name ? unicode::findEncoding(name->utf8()) : unicode::utf8Encoding();
    if (!encoding) return callRegistered(CORE("&encode-registered"), text, name, replacement, strict);
    std::string bytes;
    TRY(encodeText(text, TRY(codingOf(encoding, replacement, strict)), bytes));
    Buffer* blob = TRY(makeBuffer(blobTypeFor(encoding)));
    blob->append(bytes);
    return blob;
}

METHOD(Blob, "multi method decode(Blob:D $self: Str $encoding?, :$replacement, :$strict)", Value self,
       Str* name, Value replacement, bool strict) {
    if (!name && self.key() != instanceKey(typeOf(CORE("utf8"))->id)) {
        if (const Value own = TRY(send(self, SYM("encoding"))); !own.isTypeObject()) name = TRY(toStr(own));
    }
    const Encoding* encoding = name ? unicode::findEncoding(name->utf8()) : unicode::utf8Encoding();
    if (!encoding) return callRegistered(CORE("&decode-registered"), self, name, replacement, strict);
    return decodeText(TRY(bytesOf(self)), TRY(codingOf(encoding, replacement, strict)));
}

METHOD(Cool, "method NFC(Cool:D $self:)", Value self) { return normalized(self, Form::Nfc, CORE("NFC")); }
METHOD(Cool, "method NFD(Cool:D $self:)", Value self) { return normalized(self, Form::Nfd, CORE("NFD")); }
METHOD(Cool, "method NFKC(Cool:D $self:)", Value self) { return normalized(self, Form::Nfkc, CORE("NFKC")); }
METHOD(Cool, "method NFKD(Cool:D $self:)", Value self) { return normalized(self, Form::Nfkd, CORE("NFKD")); }
METHOD(Uni, "method NFC(Uni:D $self:)", Value self) { return normalized(self, Form::Nfc, CORE("NFC")); }
METHOD(Uni, "method NFD(Uni:D $self:)", Value self) { return normalized(self, Form::Nfd, CORE("NFD")); }
METHOD(Uni, "method NFKC(Uni:D $self:)", Value self) { return normalized(self, Form::Nfkc, CORE("NFKC")); }
METHOD(Uni, "method NFKD(Uni:D $self:)", Value self) { return normalized(self, Form::Nfkd, CORE("NFKD")); }
METHOD(Uni, "multi method Str(Uni:D $self:)", Buffer* self) {
    return self ? Str::fromCodepoints(TRY(codepointsOf(self))) : Str::empty();
}

// A built-in encoding's names, with spaces between them and its own first; or Nil.
SUB("my sub encoding-names(Str:D $name)", Str* name) {
    const Encoding* encoding = unicode::findEncoding(name->utf8());
    return encoding ? str(cat(encoding->name, " ", encoding->otherNames)) : nil();
}

METHOD(Encoding::Decoder::Builtin,
       "method new(Mu $self: Str:D $encoding, :$replacement, :$strict, :$translate-nl)", Value /*self*/,
       Str* name, Value replacement, bool strict, bool translateNewlines) {
    auto* decoder =
        heap::make<Decoder>(TRY(codingOf(TRY(findEncoding(name)), replacement, strict, translateNewlines)));
    return heap::make<Opaque>(decoder, typeOf(CORE("Encoding::Decoder::Builtin"))->id);
}

METHOD(Encoding::Decoder::Builtin, "method add-bytes($self: Blob:D $bytes)", Value self, Value blob) {
    TRY(decoderIn(self))->addBytes(TRY(bytesOf(blob)));
    return nil();
}

METHOD(Encoding::Decoder::Builtin, "method set-line-separators($self: @separators)", Value self,
       Value separators) {
    Vec<Str*> texts;
    Iterator* each = TRY(iterate(separators));
    FOR_EACH (separator, each, Need::Value) texts.push_back(TRY(toStr(separator)));
    return TRY(decoderIn(self))->setSeparators(texts);
}

METHOD(Encoding::Decoder::Builtin, "method bytes-available($self:)", Value self) {
    return sizeValue(TRY(decoderIn(self))->pending().size());
}
METHOD(Encoding::Decoder::Builtin, "method consume-available-chars($self:)", Value self) {
    return TRY(decoderIn(self))->takeAvailable();
}
METHOD(Encoding::Decoder::Builtin, "method consume-all-chars($self:)", Value self) {
    return TRY(decoderIn(self))->takeAll();
}

METHOD(Encoding::Decoder::Builtin, "method consume-line-chars($self: :$chomp, :$eof)", Value self, bool chomp,
       bool atEnd) {
    return orNoStr(TRY(decoderIn(self))->takeLine(chomp, atEnd));
}

METHOD(Encoding::Decoder::Builtin, "method consume-exactly-chars($self: Int:D $count, :$eof)", Value self,
       std::int64_t count, bool atEnd) {
    return orNoStr(TRY(decoderIn(self))->takeChars(std::max<std::int64_t>(count, 0), atEnd));
}

METHOD(Encoding::Decoder::Builtin, "method consume-exactly-bytes($self: Int:D $count)", Value self,
       std::int64_t count) {
    Decoder* decoder = TRY(decoderIn(self));
    return static_cast<std::size_t>(count) > decoder->pending().size() ? CORE("Blob")
                                                                       : makeBuf(decoder->takeBytes(count));
}

}  // namespace kiln
