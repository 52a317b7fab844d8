// Regex literals, substitutions and the bodies of regex declarations.
#include "syntax/parser.h"

namespace kiln {

Node* Parser::parseRegexLiteral() { failNotImplemented("Regexes"); }

Node* Parser::parseRegexQuoteWord(std::string_view /*word*/) { return nullptr; }

void Parser::expectRegexDeclarationBody(Block* /*block*/, std::string_view /*declarator*/, Symbol /*name*/) {
    failNotImplemented("Regexes");
}

}  // namespace kiln
