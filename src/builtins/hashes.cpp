// Methods of Map and Hash that reach their storage.
#include "object/hash.h"
#include "object/iterator.h"
#include "vm/native.h"

namespace kiln {

SUB("sub circumfix:<{ }>(Mu \\items?)", Value items) {
    return items ? storeHash(Hash::make(), items) : Hash::make();
}

METHOD(Map, "method STORE(Map:D: Mu \\source)", Hash* self, Value source) { return storeHash(self, source); }
METHOD(Map, "multi method elems(Map:D:)", Hash* self) {
    return Value::smallInt(static_cast<std::int64_t>(self->size()));
}
METHOD(Map, "multi method iterator(Map:D:)", Hash* self) {
    return iteratorObject(iterateHash(self, HashPart::Pairs));
}
METHOD(Map, "multi method keys(Map:D:)", Hash* self) { return Seq::make(iterateHash(self, HashPart::Keys)); }
METHOD(Map, "multi method values(Map:D:)", Hash* self) {
    return Seq::make(iterateHash(self, HashPart::Values));
}
METHOD(Map, "multi method pairs(Map:D:)", Hash* self) {
    return Seq::make(iterateHash(self, HashPart::Pairs));
}
METHOD(Map, "multi method kv(Map:D:)", Hash* self) {
    return Seq::make(iterateHash(self, HashPart::KeysAndValues));
}
METHOD(Map, "multi method AT-KEY(Map:D: Mu $key)", Hash* self, Value key, Need need) {
    return self->at(key, need);
}
METHOD(Map, "multi method ASSIGN-KEY(Map:D: Mu $key, Mu $value)", Hash* self, Value key, Value value) {
    return self->assignAt(key, value);
}
METHOD(Map, "multi method EXISTS-KEY(Map:D: Mu $key)", Hash* self, Value key) {
    return boolean(TRY(self->entryAt(key)) != nullptr);
}
METHOD(Hash, "multi method BIND-KEY(Hash:D: Mu $key, Mu $value is raw)", Hash* self, Value key, Value value) {
    return *TRY(self->slotAt(key)) = boundForm(value), value;
}

METHOD(Hash, "multi method DELETE-KEY(Hash:D: Mu $key)", Hash* self, Value key) {
    const Value held = TRY(self->removeAt(key));
    return held ? held : self->spec->fallback;
}

}  // namespace kiln
