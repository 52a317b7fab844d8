// WHY: the documentation of a declaration.
#include "syntax/pod.h"
#include "vm/native.h"

namespace kiln {

METHOD(Mu, "multi method WHY(Mu $self:)", Value self) {
    DeclaratorDoc* doc = DeclaratorDoc::find(self);
    return doc ? doc->asBlock() : nil();
}

METHOD(Mu, "method set_why(Mu $self: Mu $why)", Value self, Value why) {
    return DeclaratorDoc::findOrAdd(self)->block = why;
}

}  // namespace kiln
