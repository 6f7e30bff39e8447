"""The worked reasoning of a grounding sample, from what the search found."""

from grounding.refer.colors import COLORS
from grounding.refer.comparing import compare
from grounding.refer.icons import icons
from grounding.refer.phrasings import PLACE_NAMES, SAY
from grounding.refer.places import place_of
from grounding.refer.query import Fit, Query
from grounding.refer.scene import Scene, gap
from grounding.refer.search import Found
from grounding.refer.things import Thing
from grounding.refer.wording import field_name, quoted
from synth.assets.words import Name
from synth.phrases import Phrases, Text
from synth.seeds import Rng

_MOST_LISTED = 12

THINK = Phrases("""
seek:     I need {subject}. | The instruction asks for {subject}. | I am looking for {subject}.
          要找的是{subject}。 | 指令指的是{subject}。 | 目标是{subject}。
aim:      The goal is to {subject}. | I need the control that lets me {subject}.
          目的是{subject}。 | 需要找到能{subject}的控件。
values:   The {field} values on screen are {values}. | Reading {field} down the list gives {values}.
          屏幕上的{field}依次是{values}。 | 逐个查看{field}：{values}。
kept:     Keeping those whose {other} is {text}, the {field} values are {values}.
          With {other} {text}, the {field} values are {values}.
          {other}为{text}的，其{field}依次是{values}。 | 先筛出{other}是{text}的，{field}分别为{values}。
winner:   The one that fits is {value}. | That singles out {value}.
          符合条件的是{value}。 | 由此确定是{value}。
several:  {count} things on the screen look like that. | There are {count} of that kind on screen.
          屏幕上这样的有{count}个。 | 同样的东西共有{count}个。
found:    It is {thing} {place}. | That is {thing}, {place} of the screen. | I find {thing} {place}.
          它就是{place}的{thing}。 | 屏幕{place}的{thing}符合要求。 | 在{place}找到了{thing}。
elsewhere: The nearest other one, {place}, is not in the position asked for.
          Another one {place} looks the same, but is not where the instruction says.
          {place}另有一个，但位置不符合。 | 最近的另一个在{place}，不是指令说的位置。
other_entry: The nearest other one belongs to {entry}. | A neighboring one is for {entry} instead.
          最近的另一个属于{entry}。 | 旁边那个对应的是{entry}，不是它。
unlike:   Nearby there is also {thing}, which is not what is described. | Close by is {thing}, but it does not match.
          附近还有{thing}，但与描述不符。 | 旁边的{thing}不符合要求。
alone:    Nothing else on the screen fits. | No other element matches.
          屏幕上没有别的符合。 | 其他元素都不匹配。
instead:  The closest match is {thing} {place}, but {flaw}. | There is {thing} {place}, but {flaw}.
          最接近的是{place}的{thing}，但{flaw}。 | {place}有{thing}，可是{flaw}。
refuse:   Nothing on the screen fits, so I refuse. | No element matches, so there is nothing to click.
          屏幕上没有符合的元素，因此拒绝。 | 找不到匹配的元素，无法点击。
text:     its words are different | it does not say that
          文字不同 | 写的不是这个
icon:     its picture is another | it shows something else
          图案不同 | 画的不是这个
color:    it is not that color | its color is different
          颜色不对 | 不是这个颜色
state:    it is in the other state | its state is the opposite
          状态相反 | 状态不对
kind:     it is another kind of control | it is not that kind of control
          控件类型不同 | 不是这种控件
effect:   it does something else | that has another effect
          作用不同 | 功能不是这个
where:    it is not where the instruction says | its position does not match
          位置不对 | 不在指令说的位置
column:   the table shows no such column | no column has that heading
          表中没有显示这一列 | 没有这个标题的列
ordinal:  there are not that many | the count stops short of that
          数量没有那么多 | 数不到那一个
entry:    it belongs to another entry | it goes with a different entry
          它属于别的条目 | 对应的不是这一项
value:    its value does not meet the condition | it fails the condition
          它的值不满足条件 | 不符合这个条件
""")


def explain(
    scene: Scene, query: Query, found: Found, like: Thing, changed: str, subject: str, language: str, rng: Rng
) -> str:
    """For a refusal, `changed` is the attribute in which `like` misses."""

    def named(thing: Thing) -> str:
        return _describe(scene, thing, query, language)

    def where(thing: Thing) -> Name:
        return PLACE_NAMES[place_of(thing.box, scene.frame)]

    steps = [THINK("aim" if query.look.effect else "seek", subject=subject), *_comparing(scene, query, language)]
    if changed:
        flaw = THINK(changed if changed in THINK.entries else "where").pick(rng, language)
        steps += [THINK("instead", thing=named(like), place=where(like), flaw=flaw), THINK("refuse")]
    else:
        twins = [thing for thing, fit in found.alike if fit == Fit.YES and thing is not like]
        specific = query.look.text or query.look.icon or query.look.effect or query.ordinal
        if twins and specific and all(fit != Fit.MAYBE for _, fit in found.alike):
            steps.append(THINK("several", count=len(twins) + 1))
        steps.append(THINK("found", thing=named(like), place=where(like)))
        kin = [t for t in scene.things if t.kind == like.kind and t.clear and t is not like and (t.label or t.icon)]
        rival = min(twins * bool(specific) or kin, key=lambda thing: gap(thing.box, like.box), default=None)
        entry = scene.entry_of(rival)
        if rival is None or (gap(rival.box, like.box) > 240 and rival not in twins):
            steps.append(THINK("alone"))
        elif (
            rival in twins and entry and entry.title and entry is not scene.entry_of(like) and entry.title is not rival
        ):
            steps.append(THINK("other_entry", entry=quoted(entry.title.label)))
        elif rival in twins and specific and query.scope != "comparison":
            steps.append(THINK("elsewhere", place=where(rival)))
        elif named(rival) != named(like):
            steps.append(THINK("unlike", thing=named(rival)))
    return ("" if language == "zh" else " ").join(step.pick(rng, language) for step in steps)


def _comparing(scene: Scene, query: Query, language: str) -> list[Text]:
    compared = compare(scene, query.comparison) if query.comparison else None
    if not (query.comparison and compared):
        return []
    name, table = query.comparison.field, compared.listing.table
    texts = [entry.fields[name].text for entry in compared.among if entry.fields[name].legible]
    values = ("、" if language == "zh" else "; ").join(texts[:_MOST_LISTED] + ["…"] * (len(texts) > _MOST_LISTED))
    steps = [THINK("values", field=field_name(name, table), values=values)]
    if where := query.comparison.where:
        other = field_name(where[0], table)
        steps = [THINK("kept", other=other, text=quoted(where[1]), field=field_name(name, table), values=values)]
    return steps * bool(texts) + [THINK("winner", value=entry.fields[name].text) for entry in compared.chosen]


def _describe(scene: Scene, thing: Thing, query: Query, language: str) -> str:
    kind = thing.kind
    if kind == "item" or (kind == "icon" and thing.candidate.painted):
        kind = "link" if thing.candidate.role == "link" and not thing.candidate.painted else "button"
    noun = SAY("option" if kind == "button" and thing.candidate.stacked else kind).phrasings(language)[0]
    color = scene.coloring(thing).sure if query.look.color else ""
    words = [COLORS[color].said(language)] if color else []
    if thing.label:
        words += [noun, quoted(thing.label)]
    elif thing.icon:
        icon = icons()[thing.icon]
        words += [(icon.zh if language == "zh" else icon.en)[0], "图标" if language == "zh" else "icon"]
    else:
        words.append(noun)
    return "".join(words) if language == "zh" else " ".join(["the", *words])
