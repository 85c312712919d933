"""A class, made and entered as a teacher and their pupils do it."""

from playwright.sync_api import expect

CHROMEBOOK = {"width": 1366, "height": 768}
PASSWORD = "chalk and cheese"


class Classroom:
    """`route` is the teacher's page, `path` its place in the API, and `link` the pupils' route."""

    def __init__(self, teacher, class_id):
        self.teacher, self.id = teacher, class_id
        self.route, self.path = f"class/{class_id}", f"classes/{class_id}"

    @property
    def code(self):
        return self.teacher.api(self.path)["code"]

    @property
    def link(self):
        return f"code/{self.code}"

    def pupil(self, name):
        """As the teacher sees them, with their `id` and `pictures`."""
        return next(it for it in self.teacher.api(self.path)["pupils"] if it["name"] == name)

    def card(self, name):
        """The route in the QR code on their card."""
        cards = self.teacher.api(f"{self.path}/cards?origin=http://school.test")["cards"]
        return next(it["url"] for it in cards if it["name"] == name).partition("#/")[2]

    def sign_in(self, tab, name, own_device=False):
        """By the class's link and their pictures. It ends on their front page."""
        tab.open(self.link)
        return self.tap_in(tab, name, own_device)

    def tap_in(self, tab, name, own_device=False):
        """The same, from the class's names."""
        tab.link(name).click()
        if own_device:
            tab.page.get_by_role("switch").check()
        tap_pictures(tab, self.pupil(name)["pictures"])
        expect(name_tag(tab)).to_have_text(name)
        expect(tab.page.locator(".front-page")).to_be_visible()
        return tab.ready()


def make_class(teacher, names, title="Year 4", name="Ms Reed"):
    """Through the form, for a teacher with no account yet. It ends on the projector page."""
    teacher.open("classes")
    describe_class(teacher, title, names)
    choose_sign_in(teacher, name)
    teacher.button("Make the class").click()
    return projected_class(teacher)


def quick_class(teacher, names, title="Year 4", name="Ms Reed"):
    """Through the API."""
    teacher.api("me", {"name": name}, "PATCH")
    teacher.api("me/password", {"password": PASSWORD}, "PUT")
    made = teacher.api("classes", {"title": title, "pupils": list(names), "timezone": "UTC"})
    return Classroom(teacher, made["id"])


def describe_class(teacher, title, names):
    teacher.page.get_by_label("Name of the class").fill(title)
    teacher.page.get_by_label("Pupils’ names").fill("\n".join(names))


def choose_sign_in(teacher, name):
    teacher.page.get_by_label("Your name").fill(name)
    teacher.page.get_by_label("Password", exact=True).fill(PASSWORD)


def projected_class(teacher):
    expect(teacher.page.locator(".projector .qr-code")).to_be_visible()
    return Classroom(teacher, teacher.page.url.rpartition("/")[2])


def tap_pictures(tab, pictures):
    for picture in pictures:
        tab.button(picture.replace("-", " ").capitalize()).click()


def name_tag(tab):
    return tab.page.locator(".name-tag bdi")
