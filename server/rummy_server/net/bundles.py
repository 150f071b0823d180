"""Joins the page's ES modules into one script, since each file of its own would cost a phone a round trip.

The page has no build step, and this is no parser. It knows the forms of `import` and `export` that the page uses, at
the start of a line as the formatter leaves them, and refuses any other. web-client/boot.js links what it writes.
"""

import posixpath
import re
from collections.abc import Iterable, Mapping

from msgspec import Struct

MAIN = "main.js"
LANGUAGES = ("en", "de")

_COMMENT = re.compile(r"/\*\*\s.*?\*/|^ *//[^\n]*", re.DOTALL | re.MULTILINE)
_SPACE = re.compile(r"\n\s+")
_FROM = re.compile(r'^(import|export) (?:(\{[^}]*\}|\* as [\w$]+) from )?"(\.[^"]+)";', re.MULTILINE)
_DECLARATION = re.compile(r"^export ((async function|function|const|class) ([\w$]+))", re.MULTILINE)
_LIST = re.compile(r"^export (\{[^}]*\});", re.MULTILINE)
_UNKNOWN = re.compile(r"\n(?:import|export)\b(?!\().*|import\.meta")
_WORDS_FILE = re.compile(rf"(.+)[./]({'|'.join(LANGUAGES)})\.js")


class CannotJoin(Exception):
    pass


class _Module(Struct, frozen=True):
    code: str
    imports: list[str]
    words: list[str]


class Bundles:
    def __init__(self, sources: Mapping[str, str]) -> None:
        self._modules: dict[str, _Module] = {}
        self._words: dict[str, dict[str, str]] = {language: {} for language in LANGUAGES}
        for path, source in sources.items():
            code = _COMMENT.sub("", source)
            if match := _WORDS_FILE.fullmatch(path):
                self._words[match[2]][match[1]] = _words(path, code)
            else:
                self._modules[path] = _module(path, code)
        for path, module in self._modules.items():
            for missing in set(module.imports) - self._modules.keys():
                raise CannotJoin(f"{path} imports {missing}, which is no module.")
        self._at_once = self._reached_from(MAIN)

    def __contains__(self, path: str) -> bool:
        return path in self._modules

    def join(self, entry: str, language: str) -> str:
        """A module with its imports and their words; for any other than main.js, without what came with that."""
        words = self._words[language]
        paths = self._at_once
        # Words whose name is put together at run time come with main.js.
        names = self._words_of(paths) | (words.keys() - self._words_of(self._modules))
        if entry != MAIN:
            paths = self._reached_from(entry) - paths
            names = self._words_of(paths) - names
        lines = ['"use strict";']
        lines += [f'rummy.words["{name}"] = {words[name]};' for name in sorted(names & words.keys())]
        lines += ["rummy.define({", *(f'"{path}": {self._modules[path].code},' for path in sorted(paths)), "});\n"]
        return _SPACE.sub("\n", "\n".join(lines))

    def _reached_from(self, entry: str) -> set[str]:
        reached, waiting = set(), [entry]
        while waiting:
            path = waiting.pop()
            if path not in reached:
                reached.add(path)
                waiting += self._modules[path].imports
        return reached

    def _words_of(self, paths: Iterable[str]) -> set[str]:
        return {name for path in paths for name in self._modules[path].words}


def compact(code: str) -> str:
    """Without comments and indentation."""
    return _SPACE.sub("\n", _COMMENT.sub("", code))


def _words(path: str, code: str) -> str:
    code = re.sub(r"^export default ", "return ", code, flags=re.MULTILINE)
    _refuse_the_rest(path, code)
    return f"(() => {{\n{code}}})()"


def _module(path: str, code: str) -> _Module:
    """Imports become variables, which are assigned again when the module that they come from has run."""
    imports: list[str] = []
    binders: list[str] = []
    variables: list[str] = []
    functions: list[str] = []
    exports: dict[str, str] = {}

    for keyword, clause, relative in _FROM.findall(code):
        pairs = _pairs(clause)
        if keyword == "export":
            exports |= {name: f"passed${name}" for _, name in pairs}
            pairs = [(theirs, f"passed${name}") for theirs, name in pairs]
        imports.append(posixpath.normpath(posixpath.join(posixpath.dirname(path), relative)))
        variables += [ours for _, ours in pairs]
        if clause.startswith("*"):
            binders.append(f'["{imports[-1]}",$$=>{pairs[0][1]}=$$]')
        else:
            binders.append(f'["{imports[-1]}",$$=>({_object(pairs)}=$$)]')
    code = _FROM.sub("", code)

    for _, kind, name in _DECLARATION.findall(code):
        exports[name] = name
        if kind.endswith("function"):
            functions.append(name)
    for clause in _LIST.findall(code):
        exports |= {name: ours for ours, name in _pairs(clause)}
    code = _LIST.sub("", _DECLARATION.sub(r"\1", code))
    _refuse_the_rest(path, code)

    head = f"let {','.join(variables)};" if variables else ""
    hoisted = _object((name, name) for name in functions)
    head += f"yield{{imports:[{','.join(binders)}],functions:{hoisted},all:()=>({_object(exports.items())})}};"
    code = re.sub(r"\bimport\(", "$import(", code)
    words = re.findall(r'\bwordsOf\("([^"]+)"\)', code)
    return _Module(f"function*($import){{{head}\n{code}}}", imports, words)


def _pairs(clause: str) -> list[tuple[str, str]]:
    """`{a, b as c}` gives (a, a) and (b, c); `* as d` gives (*, d)."""
    items = [item.split() for item in clause.strip("{}").split(",")]
    return [(item[0], item[-1]) for item in items if item]


def _object(pairs: Iterable[tuple[str, str]]) -> str:
    return "{" + ",".join(key if key == value else f"{key}:{value}" for key, value in pairs) + "}"


def _refuse_the_rest(path: str, code: str) -> None:
    if unknown := _UNKNOWN.search(f"\n{code}"):
        raise CannotJoin(f"{path} has a form that cannot be joined with other modules: {unknown[0].strip()}")
