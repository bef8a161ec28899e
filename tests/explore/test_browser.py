"""The pages in headless Chromium."""

import shutil

import pytest

from tests.explore.world import SCRIPT

webdriver = pytest.importorskip("selenium.webdriver")
Keys = webdriver.Keys
CHROMIUM, DRIVER = shutil.which("chromium"), shutil.which("chromedriver")
pytestmark = pytest.mark.skipif(not (CHROMIUM and DRIVER), reason="needs chromium and chromedriver")


class Page:
    def __init__(self, driver, site):
        self.driver, self.site = driver, site

    def open(self, path):
        self.driver.get(self.site + path)

    def find(self, selector, text=None):
        found = self.driver.find_elements("css selector", selector)
        return next(element for element in found if text in (None, element.text))

    def texts(self, selector):
        return [element.text for element in self.driver.find_elements("css selector", selector)]

    def press(self, *keys):
        webdriver.ActionChains(self.driver).send_keys(*keys).perform()

    def follow(self, action):
        """Do something that loads another page, and wait for that page and its focus."""
        self.driver.execute_script("window.isOld = true")
        action()
        self.wait("!window.isOld && document.readyState == 'complete'")

    def wait(self, condition):
        from selenium.webdriver.support.wait import WebDriverWait

        WebDriverWait(self.driver, 60, 0.02).until(
            lambda driver: driver.execute_script(f"return {condition}")
        )

    def wait_for_focus(self):
        self.wait("document.activeElement != document.body")

    def tab_to(self, text):
        for _ in range(80):
            if self.driver.switch_to.active_element.text == text:
                return
            self.press(Keys.TAB)
        pytest.fail(f"Tab never reaches {text}")


@pytest.fixture(scope="module")
def driver():
    options = webdriver.ChromeOptions()
    options.binary_location = CHROMIUM
    for flag in ("headless", "no-sandbox", "disable-dev-shm-usage", "disable-background-networking"):
        options.add_argument(f"--{flag}")
    options.add_argument("--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1")
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    with webdriver.Chrome(options, webdriver.ChromeService(DRIVER)) as opened:
        opened.set_window_size(1200, 900)
        yield opened


@pytest.fixture
def page(driver, site):
    yield Page(driver, site)
    # A blocked script, or anything fetched from elsewhere, would be logged.
    assert driver.get_log("browser") == []


def test_by_mouse_from_a_sentence_to_the_examples_behind_a_count(page):
    page.open("/")
    page.find(".ask input").send_keys("Il traverse la rivière.")
    page.follow(page.find("button", "Analyse").click)
    page.follow(page.find(".sentence button", "rivière").click)
    assert page.texts("#substitutes .french")[0] == "Il traverse le fleuve."
    assert page.find("#evidence details[open] summary").text == "fleuve"
    page.find("#substitutes summary", "SQL").click()
    assert "substitute('Il traverse la [rivière].'" in page.find("#substitutes pre").text

    page.follow(page.find("#substitutes a", "fleuve").click)
    assert page.find("h1").text == "fleuve n"
    page.follow(page.find("#sketch a", "10").click)
    assert page.texts("#examples .place") == ["books:1", "press:9"]
    page.follow(page.find("#senses a", "00000004-n").click)
    assert page.texts("#words tbody th") == ["fleuve", "rivière", "fruit"]


def test_by_keyboard_alone(page):
    page.open("/")
    page.wait_for_focus()
    page.follow(lambda: page.press("Ce grand avocat plaide.", Keys.ENTER))
    page.wait_for_focus()
    page.tab_to("avocat")
    page.follow(lambda: page.press(Keys.ENTER))
    page.wait_for_focus()
    assert page.driver.switch_to.active_element.text == "avocat"
    assert "Ce grand juriste plaide." in page.texts("#substitutes .french")
    page.tab_to("SQL")
    page.press(Keys.SPACE)
    assert page.find("#substitutes pre").is_displayed()


def test_a_heat_map_and_a_comparison(page):
    page.open("/word?word=avocat")
    assert page.texts(".heat tbody th") == ["défenseur, juriste", f"{SCRIPT}, fruit"]
    columns = page.texts(".heat thead th")
    lawyer, fruit = (page.texts(f".heat tbody tr:nth-child({row}) td") for row in (1, 2))
    assert lawyer[columns.index("plaider v")] and not fruit[columns.index("plaider v")]

    page.open("/word?word=fleuve")
    page.follow(lambda: page.find("[name=other]").send_keys("rivière", Keys.ENTER))
    assert page.texts(".favours-one th")[0] == "large"
    assert page.texts(".favours-other th")[0] == "petit"


def test_markup_in_a_sentence_or_a_lemma_stays_text(page):
    sentence = f'"> {SCRIPT} Cet avocat est mûr.'
    page.open("/")
    page.follow(lambda: page.find(".ask input").send_keys(sentence, Keys.ENTER))
    page.follow(page.find(".sentence button", "avocat").click)
    assert page.find(".ask input").get_attribute("value") == page.find(".sentence p").text == sentence
    assert page.texts("script") == []

    page.open("/word?word=mûr")
    page.follow(page.find("#sketch a", SCRIPT).click)
    assert page.find("h1").text == f"{SCRIPT} n"
    assert page.driver.title.startswith(SCRIPT)
    assert page.texts("script") == []
    for path in ("/word?word=fleuve", "/synset?synset=00000002-n"):
        page.open(path)
        assert SCRIPT in page.find("main").text
        assert page.texts("script") == []


@pytest.mark.parametrize(
    "path", ["/?sentence=Cet [avocat] plaide.", "/word?word=fleuve", "/synset?synset=00000002-n"]
)
def test_a_narrow_screen_needs_no_sideways_scrolling(page, path):
    phone = {"width": 360, "height": 700, "deviceScaleFactor": 1, "mobile": False}
    page.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", phone)
    page.open(path)
    width = page.driver.execute_script("return document.documentElement.scrollWidth")
    page.driver.execute_cdp_cmd("Emulation.clearDeviceMetricsOverride", {})
    assert width <= 360
