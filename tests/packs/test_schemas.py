import json

import jsonschema
import pytest
import yaml

from tests.packs.publish_schemas import KINDS, current, published
from wanderer.content.folders import built_in


@pytest.mark.parametrize("kind", KINDS)
def test_published_schemas_are_current(kind):
    if published(kind).read_text(encoding="utf-8") != current(kind):
        pytest.fail("A format has changed. Run: python -m tests.packs.publish_schemas", pytrace=False)


@pytest.mark.parametrize("name", ["pack", "cards", "scenes"])
def test_the_example_pack_fits_them(name):
    body = yaml.safe_load(
        (built_in("tables") / "packs" / "ashfall" / f"{name}.yaml").read_text(encoding="utf-8")
    )
    validator = jsonschema.Draft202012Validator(json.loads(current(body["kind"])))
    validator.validate(body)
    assert not validator.is_valid(body | {"entries": [{"titel": "x"}]})
