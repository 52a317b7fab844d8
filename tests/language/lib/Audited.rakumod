# A package declarator whose metaclass records what it is asked to do.
class AuditedHOW is Metamodel::ClassHOW {
    has @!steps;
    method add_attribute(Mu $type, $attribute) { @!steps.push: $attribute.name; nextsame }
    method add_method(Mu $type, $name, $code) { @!steps.push: $name; nextsame }
    method compose(Mu $type) { @!steps.push: 'composed'; nextsame }
    method audit(Mu $) { @!steps }
}

my package EXPORTHOW {
    package DECLARE {
        constant audited = AuditedHOW;
    }
}
