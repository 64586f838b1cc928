"""The words of a file's name, and which of them speak of the work rather than of its author."""

import re
import unicodedata

from formal.problems import PROBLEMS

KOREAN_WORK = """과제 숙제 풀이 제출 최종 수정본 정답 답안 오답 코드 소스 구슬 탈출
    백준 알고리즘 테스트 연습 백업 이전 버전 생성기 파이썬 자바"""
ENGLISH_WORK = """main src source code solution solutions sol solve solver answer program app project proj
    hw homework assignment lab ps boj baekjoon bj problem marble marbles escape puzzle tilt board move moves
    bfs dfs astar ida brute force bruteforce search recursive iterative simple naive fast slow
    v ver version old new first second third final last latest draft try attempt copy backup fix fixed
    right wrong good bad test tests gen generator make maker tool tools util utils helper debug bench
    python py c cpp java js kotlin go rust out build target bin"""
LEAST_TELLING_DIGITS = 4  # a shorter number within a name is as likely that of the week or the attempt
PROBLEM_NUMBERS = set(map(str, PROBLEMS))
DATE = re.compile(r"(20)?[0-9]{2}(0[1-9]|1[0-2])(0[1-9]|[12][0-9]|3[01])")

_WORK = {*KOREAN_WORK.split(), *ENGLISH_WORK.split(), *PROBLEM_NUMBERS}
_ACCENTS = re.compile("[\u0300-\u036f]")
_KOREAN_WORK = re.compile("|".join(KOREAN_WORK.split()))  # Korean is often written without spaces


def words_of(name: str) -> list[str]:
    """
    >>> words_of("HW3_20250001김민지과제 (Kim-Zoë)")
    ['hw', '3', '20250001', '김민지', '과제', 'kim', 'zoe']
    """
    plain = unicodedata.normalize("NFC", _ACCENTS.sub("", unicodedata.normalize("NFKD", name))).casefold()
    return re.findall(r"[0-9]+|[가-힣]+|[^\W0-9_가-힣]+", _KOREAN_WORK.sub(r" \g<0> ", plain))


def is_short_number(word: str) -> bool:
    return word.isdigit() and len(word) < LEAST_TELLING_DIGITS


def personal_part(name: str, owner: str = "") -> str:
    """What a name holds that may be a person's, other than the `owner`'s. It is empty if nothing may.

    >>> [personal_part(name, "kim") for name in ("lee_bfs", "s1", "kim_v2", "a", "boj13460_20260301")]
    ['lee', 's 1', '', '', '']
    """
    known = _WORK.union(words_of(owner))
    words = [word for word in words_of(name) if word not in known and not DATE.fullmatch(word)]
    rest = " ".join(words)
    return "" if all(map(is_short_number, words)) or (len(rest) == 1 and rest.isascii()) else rest
