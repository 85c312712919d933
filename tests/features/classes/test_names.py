"""Pupils' names, however they were pasted or saved."""

import pytest

from tests.features.classes.school import School
from tests.support.api import Api, ok, refusal


@pytest.fixture(scope="module")
def school(tmp_path_factory):
    with Api(data_dir=tmp_path_factory.mktemp("data")) as api:
        yield School(api, ["Ada", "Ben K."])


def preview(school, content, **query):
    return school.owner.request("POST", "/pupil-names/preview", content=content, params=query)


def names(school, content, **query):
    return [it["name"] for it in ok(preview(school, content, **query))["pupils"]]


@pytest.mark.parametrize(
    "text",
    [
        "Ada\nBen\n\nCleo\n",
        "Ada, Ben, Cleo",
        "Ada Byron, Ben King,\nCleo Laine,",
        "Ada Byron\nBen King\nCleo van Laine",
        "1. Ada Byron\n2) Ben King\n3 Cleo Laine",
        "- Ada\n• Ben\n* Cleo",
        "Byron, Ada\nKing, Ben\nLaine, Cleo",
        "Name\nByron, Ada\nKing, Ben\nLaine, Cleo",
        "Ada Byron\nKing, Ben\nCleo",
        '"Byron, Ada",4B\n"King, Ben",4B\n"Laine, Cleo",4B',
        "BYRON Ada\nKING Ben\nVAN LAINE Cleo",
        "Ada\tByron\nBen\tKing\nCleo\tLaine",
        "1,Ada,Byron,F\n2,Ben,King,M\n3,Cleo,Laine,F",
        "Year 4 register\nNo;Surname;Forename\n1;Byron;Ada\n2;King;Ben\n3;Laine;Cleo",
        "Name,Vorname,E-Mail\nByron,Ada,a@b.test\nKing,Ben,b@b.test\nLaine,Cleo,c@b.test",
        "Nom\tPrénom\nByron\tAda\nKing\tBen\nLaine\tCleo",
        "Apellidos;Nombre\nByron Gil;Ada\nKing Paz;Ben\nLaine Ruiz;Cleo",
        "№,Име,Презиме,Фамилия\n1,Ada,X,Byron\n2,Ben,Y,King\n3,Cleo,Z,Laine",
        "Pupils:\nAda\nBen\nCleo",
    ],
)
def test_only_given_names_are_kept(school, text):
    assert names(school, text) == ["Ada", "Ben", "Cleo"]


@pytest.mark.parametrize(
    ("text", "query", "wanted"),
    [
        ("Ada Byron", {}, ["Ada"]),
        ("Ada Byron\nAda King\nAda Kerr\nBo Li", {}, ["Ada B.", "Ada Ki.", "Ada Ke.", "Bo"]),
        ("Ada B.\nBen K", {}, ["Ada B.", "Ben K"]),
        ("Ada\nAda Byron", {}, ["Ada", "Ada B."]),
        ("Pupil 1\nPupil 2", {}, ["Pupil 1", "Pupil 2"]),
        ("First name,Last name\nMary Jane,Watson", {}, ["Mary Jane"]),
        ("Byron\tAda\nKing\tBen", {"swap": True}, ["Ada", "Ben"]),
        ("Byron, Ada\nKing, Ben", {"whole": True}, ["Ada Byron", "Ben King"]),
        ("Иван Петров\nИван Димов".encode("cp1251"), {"language": "bg"}, ["Иван П.", "Иван Д."]),
        (" \n", {}, []),
    ],
)
def test_as_little_is_kept_as_tells_them_apart(school, text, query, wanted):
    assert names(school, text, **query) == wanted


def test_newcomers_are_told_from_those_in_the_class(school):
    text = "Ada Byron\nBen King\nCleo Laine\nAda"
    assert names(school, text, beside=school.id) == ["Ada B.", "Ben Ki.", "Cleo", "Ada 2"]


def test_what_was_left_out_or_repeated_is_shown(school):
    draft = ok(preview(school, "Name\nAda Byron\nada@school.test\nAda Byron"))
    assert draft["left_out"] == ["Name", "ada@school.test"]
    assert draft["pupils"] == [
        {"name": "Ada", "read": "Ada Byron", "repeated": False},
        {"name": "Ada 2", "read": "Ada Byron", "repeated": True},
    ]


def test_too_many_names_or_a_picture_are_refused(school):
    assert refusal(preview(school, "Ada\n" * 201)) == (409, "class_full")
    assert refusal(preview(school, b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR")) == (422, "bad_list")
