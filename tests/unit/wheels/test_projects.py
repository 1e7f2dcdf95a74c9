import pytest

from wheel_operator.core.wheels.projects import matches, project_and_version


@pytest.mark.parametrize(
    ("pattern", "name", "expected"),
    [
        ("jax-rocm*-plugin", "jax_rocm10_plugin", True),
        ("JAX_*", "jax-rocm7-pjrt", True),
        ("JAX_*", "jaxlib", False),
        ("jax", "jaxlib", False),
        ("jax.rocm[6-8]__pjrt", "JAX-rocm7.pjrt", True),
        ("jax-rocm?-pjrt", "jax-rocm10-pjrt", False),
    ],
)
def test_globs_match_whole_normalised_names(pattern, name, expected):
    assert matches([pattern], name) is expected


@pytest.mark.parametrize(
    ("filename", "expected"),
    [
        ("Zope.Interface-5.0-py3-none-any.whl", ("zope-interface", "5.0")),
        ("opt-einsum-3.4.tar.gz", ("opt-einsum", "3.4")),
        ("lib-1.0-py3-none-any.whl.metadata", None),
        ("<b>-1.0.zip", None),
        ("index.html", None),
    ],
)
def test_only_distributions_belong_to_a_project(filename, expected):
    assert project_and_version(filename) == expected
