"""The ways in which English writes each sound, for the error model.

Writing a sound in the wrong one of its ways costs little. How little depends on two things: how
rarely people reach for the way that was typed, and how rarely the word's letters make that sound.
"""

from functools import cache
from typing import NamedTuple

from solver.tiles.alphabet import Tiles, alphabet

# A line is a sound, or a few that are spelt together. Each way is its letters, then those two
# rarities from 0 to 9, then perhaps ">" and the letters that must come next ("$" for the end).
_SOUNDS = """
F00 FF20 PH30 GH83>$TSEI
V00 F65 PH87 VE20>$
K00 C00>AOULRTKC$ CK20 CC40>AOULR CH62 Q40 QU63 QUE70>$S CQ70 CQU83 LK92
KW10 QU00 CQU50 CW30 Q40 KU41 CU42
KS10 X00 CS30 CKS30 CC40>EIY XC40>EIY XS40 KZ40 CZ60 CT76>I
GZ10 GS20 X01 XH70 GGS40
KSH10 CSH20 CTI20>AO XI40>AO XTI50>O XU64 XSH40
S00 SS20 C10>EIY SC40>EIY PS81 ST93>EL SW96 CE20>$ SE20>$ Z34
Z00 S01 ZZ40 SS54 X85 SE20>$ ZE20>$
SH00 TI10>AOE CI30>AOE SI31>AO SSI40>AO CH44 SCI70>AOE CE74>AO S33>U SS52>U SCH71 C55>I T55>I
CH00 TCH20 T31>U TI43>AO TE74>O C76>EI SH55
ZH20 SI10>AO S21>U J30 SH32 G54>E Z41>U
J00 G10>EIY DG30>EIY DJ50 GE10>$AO DGE30>$ D53>U GG74>EI DI75>AE GI41>AO CH87
G00 GG20 GU51>AEIY GH71 GUE70>$S
N00 NN20 KN60 GN71 PN90 MN94 NE20>$
M00 MM20 MB71>$SEI MN71>$SE GM92 LM83 ME20>$
NG00 N43>KGC NGUE80>$
R00 RR20 WR60 RH70 RRH90
T00 TT20 ED42>$ BT80 PT84 TH77 GHT50 TE20>$ D66
D00 DD20 ED21>$ LD95 T56 TT75
TH00 F78
W00 WH30 U45>AEI
H00 WH73>O
L00 LL20 SL96
LE10>$SD EL10 AL10 UL10 IL21 OL31 L20>$SD
ER00 OR10 AR11 UR10 IR20 RE42>$S OUR41 URE41>$SD EAR63 R30 YR70 EUR70 A66>$
OR00 ORE20 OAR40 OUR42 OOR52 AR64 AUR60
AIR00 ARE10 EAR43 ERE42 EIR51 AR22 ER23 AER60
A01 AI10 AY10 EI43 EY42 EIGH60 EA55 AIGH80 AE50 ET87>$ E44
EE00 E01 EA10 IE21 EI31 Y01 EY31 I12 AE72 OE83 EO85
I01 Y11 IE32 IGH40 EI54 UY70 YE50 AI66 EYE70
O01 OA20 OW21 OE30 OUGH62 OU54 EAU82 AU75 OH50
OO00 U01 EW20 UE20 OU32 UI52 O44 OUGH74 EU51 OE74 IEU90
U01 YU20 YOO30 EW21 UE20 EU40 YOU40 IEW70 EAU83 IU50
OW00 OU00 OUGH64
OI00 OY00
AW10 AU10 O12 A23 AUGH60 OUGH62 AL64>KL OR66
E00 EA32 AI65 IE65 EI76 UE76
U00 O12 OU32 OO55 A23
I00 Y20 UI52 E23 A44 IA66 AI66 IE65
ATE00 AIT10 AIGHT60 EIGHT50 EAT66
ANE00 AIN00 AIGN70 EIGN70 EIN51
ITE00 IGHT20 EIGHT63 YTE50
INE00 IGN60 YNE50
NCE00 NSE10 NS21>$ NTS41>$
US00 OUS10 IS22 ES33 AS33 OS43 ACE63 UCE63
"""

END = 0
"""No letter's code: what follows the last letter."""


class Way(NamedTuple):
    """One way to write a sound. `before` has the codes that may follow, or is empty for any."""

    tiles: Tiles
    rarely_written: int
    rarely_read: int
    before: bytes


@cache
def ways() -> dict[Tiles, list[tuple[Way, list[Way]]]]:
    """For a run of letters, each sound that it can write: as which way, and the other ways."""
    found: dict[Tiles, list[tuple[Way, list[Way]]]] = {}
    for line in _SOUNDS.strip().splitlines():
        sound = list(map(_way, line.split()))
        for way in sound:
            others = [other for other in sound if other.tiles != way.tiles]
            found.setdefault(way.tiles, []).append((way, others))
    return found


def _way(entry: str) -> Way:
    codes = alphabet("en").codes | {"$": END}
    head, _, before = entry.partition(">")
    tiles, after = (bytes(map(codes.__getitem__, letters)) for letters in (head[:-2], before))
    return Way(tiles, int(head[-2]), int(head[-1]), after)
