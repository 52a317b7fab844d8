#include "vm/bytecode.h"

namespace kiln {

void compileToMachineCode(Body* body) { body->bytecode->heat = INT32_MAX; }

}  // namespace kiln
