"""The games. Nothing outside this package asks which one it is dealing with."""

from lunisol.rules.refusal import invalid
from lunisol.rules.variant import Variant
from lunisol.variants.adversary import Adversary
from lunisol.variants.classic import Classic
from lunisol.variants.multi import Multi
from lunisol.variants.suns import MoonsAndSuns

VARIANTS: dict[str, Variant] = {
    variant.name: variant for variant in (Classic(), MoonsAndSuns(), Multi(), Adversary())
}


def find_variant(name: str) -> Variant:
    if name not in VARIANTS:
        raise invalid(
            f"There is no variant {name[:40]!r}. Choose from {', '.join(VARIANTS)}.",
            cause="not_offered",
        )
    return VARIANTS[name]
