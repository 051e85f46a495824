"""Other words for the same thing. They are tried only on a sentence that can't be read as it stands."""

import re
from collections.abc import Sequence

_VERBS = (
    "take suffer receive",
    "gain get receive",
    "make perform",
    "create make",
    "create summon spawn",
    "remove destroy eliminate clear",
    "reduce lower decrease lessen",
    "increase raise",
    "recover regain heal",
    "deal inflict cause",
    "choose select pick",
    "keep accept",
    "ignore prevent negate",
    "redirect deflect",
    "let allow",
    "give grant",
    "change turn convert",
    "use",
    "roll",
    "reroll re-roll",
    "add",
    "treat count",
    "move",
    "lose",
    "become",
    "control",
    "defeat",
    "act",
    "last",
    "end",
    "attack",
    "hinder",
    "boost",
    "defend",
    "overcome",
)
_WORDS = (
    "this that the",
    "these those",
    "a an",
    "can may",
    "with using",
    "when whenever",
    "each every",
    "die dice",
    "is are",
    "has have",
    "do does",
    "apply applies",
    "start beginning",
    "until till",
    "on upon onto",
    "their its his her",
    "they it he she",
    "them it him her",
    "themselves themself itself himself herself",
    "you yourself",
    "amount value",
    "result roll",
    "rest remainder",
    "scene fight battle encounter",
    "among amongst between across",
    "higher greater larger",
    "lower less smaller",
    "extra additional",
    "completely entirely",
    "who that which",
)
_GROUPS = [
    *(words.split() for words in _WORDS),
    *([verb + ending for verb in verbs.split() for ending in ("", "s")] for verbs in _VERBS),
]
SYNONYMS = {
    word: frozenset(other for group in _GROUPS if word in group for other in group)
    for words in _GROUPS
    for word in words
} | {"if": frozenset({"when"})}

_ONE = r"(?:target|hero|enemy|opponent|foe|ally|minion|villain|character)"
_PHRASES = {
    r"\b(?:any|each|every) ?time(?: that)?\b": "whenever",
    r"\bin the event that\b|\bprovided(?: that)?(?= you| the)": "if",
    r"\bwhen(?:ever)? you roll doubles\b": "if you roll doubles",
    r"\b(?:is|are) able to\b|\bha(?:s|ve) the option to\b|\b(?:may|can) (?:choose|opt|elect) to\b": "may",
    r"\b(?:can not|(?:is|are) (?:not able|unable) to|may not|can no longer)\b": "cannot",
    r"\b(?:is|are) forced to\b": "must",
    r"\b(?:equivalent to|equaling|equal in (?:value|size) to)\b": "equal to",
    r"\bby using\b|\bthrough the use of\b|\butilizing\b": "using",
    r"\b(?:hit points|hp|health points?|points? of health)\b": "Health",
    r"\bpoints? of (?=(?:\w+ )?damage)": "",
    r"\b(?:back )?up to your maximum(?: health)?\b": "",
    r"\bin addition ,|\bas well(?! as)|\bsimultaneously\b": "",
    r"\bfurthermore ,|\bat the same time ,": "",
    r"\bas well as\b|\balong with\b": "and",
    r"^(?:after (?:that|this|doing so)|next|following (?:that|this)|after the attack|once you do) ,": "then",
    r"\b(?:is|are) (?:incapacitated|taken out)\b": "are knocked out",
    r"\bthe (?:hindered|attacked|damaged|struck) (?:target|enemy|opponent)\b": "that opponent",
    r"\bthe (?:defended|boosted|protected) (ally|hero|target)\b": r"that \1",
    r"\bthe (?:original|chosen|initial|affected) (target|hero|ally|enemy|opponent|minion)\b": r"that \1",
    r"\ba basic (attack|boost|hinder|defend|overcome)\b(?= using| with|$)": r"a \1",
    r"\b(?:damage|amount) (?:that )?you (prevent|reduce|block)(?:ed|d)?\b": "damage prevented",
    r"\b(ally|allies) of yours\b": r"\1",
    r"\b(minions?|lieutenants?) of yours\b": r"\1 you control",
    r"\b(anyone|everyone) but\b": r"\1 except",
    r"^(?:anyone who|whoever)\b": "any target that",
    r"\b(?:whoever|the (?:one|hero|target|enemy|opponent|character) (?:who|that)) "
    r"(?:attacked|hindered|damaged|hit) you\b": "the attacker",
    r"\b(a|an) (?:second|additional|extra|follow-up) (attack|boost|hinder|defend)\b": r"another \2",
    r"\b((?:that|this|the) (?:bonus|penalty)) (?:may|can) be (split|divide|give|move)[dn]?\b": (
        r"you may \2 \1"
    ),
    r"\b((?:that|this|the) (?:bonus|penalty)) (?:may|can) be applied\b": r"you may apply \1",
    r"\b(next turn) (?:begins|starts)\b": r"\1",
    r"\buntil (your|their|its) next turn (?:ends|is over)\b": r"until the end of \1 next turn",
    r"\b(?:for )?so long as\b": "as long as",
    r"\b(up to \w+|two|three) others\b": r"\1 other targets",
    r"\b(?:near|next to|close to|adjacent to) the first(?: target| one)?\b": "near that target",
    r"\ban? (?:equal|equivalent|identical) (bonus|penalty)\b": r"a \1 of the same size",
    r"\bunder your control\b": "you control",
    r"\bof your choosing\b|\b(?:that )?you (?:choose|select)(?= ,| using| with|$)": "of your choice",
    r"\b(?:using|with) your (?=(?-i:[A-Z])(?!ax\b|id\b|in\b)(?!.*\bdie\b))": "using ",
    r"\bthe (?:value|result) (?:shown on|of) (?=your m(?:ax|id|in))": "",
    r"\b(bonus|penalty) (?:created|made) (?:by this (?:ability|action)|this way)\b": r"\1",
    rf"^(?:any|each|every|an?) ({_ONE}) (?:that|who) ((?:attacks|hinders|damages) you)"
    r"( (?:until|before) [\w ]*?next turn)? "
    r"(?=takes|is|suffers|loses|gains|gets)": r"\3 when a \1 \2 , the attacker ",
    r"\bmay ([^,]+) by taking (\w+ (?:irreducible )?damage|a m\w+ twist)$": r"may take \2 to \1",
    r"\b(twice) ((?:when|whenever|while|on|for) [^,]+?) (?:, )?"
    r"((?:and \w+|\w+ing) the \w+(?: result| roll)?)$": (r"\1 \3 \2"),
    r"\b(moves?) (?:anywhere|somewhere) else\b": r"\1 elsewhere",
    r"(^|^then |, )you (?=(?:use|add|choose|roll|reroll|reduce|remove|create|treat|hinder|boost) )": r"\1",
    r"^(you (?:are|can) [a-z -]{1,40}?)(?: ,)? (and|but|so) (?=cannot |can |are |do |ignore |take )": (
        r"\1 , \2 you "
    ),
    r"\b(?:and|, and) (?:uses?|keeps?|gains?|claims?) it (?:as (?:your|their|its) own|(?:for "
    r")?yourself)$": "",
    r"\b(rolls? an? [0-9]+(?: or \w+)?) on your die\b": r"\1",
    r"(?<=^if )your attack(?= deals| damages)|(?<=^when )your attack(?= deals| damages)": "you",
    rf"^(?:any|each|every|an?) ({_ONE}) (?:(?:that|who) is )?(attack|hinder|boost)ed by you ": (
        r"when you \2 a \1 , that \1 "
    ),
    r"\bthat @[\w\0]+ 's die\b": "your die",
    r"^(you (?:can|may) roll your die) as an action to\b": r"as an action , \1 and",
    r"\bheals? ((?:\S+ ){1,5}?)(?:for|by) that (?:amount|much)\b": r"\1 recovers that much Health",
    r"^you (?:do not|never) (?:act|take actions)(?: on your turn)?$": "you cannot act",
    r"\b(?:existing|current|active) (?=bonuses|penalties)": "",
    r"(\bdeals? .* damage to .* and) (?!deal)(?=(?:\S+ ){1,4}damage to)": r"\1 deal ",
    r"\b(?:as soon as|the moment(?: that)?)\b": "when",
    r"^you deals? (?!no|double|half|extra|more|less)(?=[a-z]+ damage(?:$| ,| and))": "your attacks deal ",
    r"(\bmakes? an? (?:attack|hinder|boost|defend)\b.* and) (?=an? (?:attack|hinder|boost|"
    r"defend)\b)": r"\1 make ",
    r"\b(?:no one|nobody) (?:can|may)\b": "all targets cannot",
    rf"\bno ({_ONE}) (?:can|may)\b": r"each \1 cannot",
    r"\b(?:the|all) heroes (?:each|all) (gain|take|lose|recover)\b": r"each hero \1s",
    r"\bevery bonus (?=on|from|in)": "all bonuses ",
    r"\bevery penalty (?=on|from|in)": "all penalties ",
    rf"^you (.*) (on|to) (?:any|each|every) ({_ONE}) (?:that )?you (damage|attack|hinder|hit)$": (
        r"when you \4 a \3 , you \1 \2 that \3"
    ),
    r"\b(?:is|are) (?:knocked|thrown|pushed|swept) (?:prone|down|back|over|aside) and (?=hindered|"
    r"attacked)": "are ",
    r"^you (?:that|who) (?!is |are |has |have )": "when you ",
    r"\b(?:have|let|allow) ((?:one|an?|each|all|another) (?:\w+ ){1,3}?)(?:to )?(?=recover|regain)": r"\1",
    r"\bbefore (?=(?:the (?:start|beginning|end) of )?your next turn)": "until ",
}
_REWORDINGS = [(re.compile(pattern, re.IGNORECASE), plain) for pattern, plain in _PHRASES.items()]


def reworded(words: Sequence[str]) -> list[str]:
    """With each roundabout phrase in the words that the grammar has for it."""
    text = " ".join(word.replace(" ", "\0") for word in words)
    for pattern, plain in _REWORDINGS:
        text = pattern.sub(plain, text)
    return [word.replace("\0", " ") for word in text.split()]
