from tests import examples_file


async def test_the_specifications_examples_are_real_answers(sqlite_url):
    recorded = examples_file.PATH.read_text(encoding="utf-8")
    assert recorded == await examples_file.render(sqlite_url), "make openapi"
