"""What scikit-learn's pipelines and searches ask of a model. Nothing here imports scikit-learn."""

import sys
from dataclasses import dataclass, fields, replace
from typing import Any, TypeVar

from ..helpers.checks import require_choice

Self = TypeVar("Self", bound="Estimator")


@dataclass(eq=False)
class Estimator:
    """An object whose dataclass fields are its settings."""

    _estimator_type = ""  # "classifier" or "regressor"

    def get_params(self, deep: bool = True) -> dict[str, Any]:
        """Return the settings by name."""
        return {setting.name: getattr(self, setting.name) for setting in fields(self)}

    def set_params(self: Self, **settings: Any) -> Self:
        """Change some settings, for the next fit."""
        for name in settings:
            require_choice(f"A setting of {type(self).__name__}", name, self.get_params())
        vars(self).update(settings)
        return self

    def unpruned(self: Self) -> Self:
        """Return an unfitted copy with no ccp_alpha."""
        copy = replace(self)
        return copy.set_params(ccp_alpha=None) if hasattr(self, "ccp_alpha") else copy

    def __sklearn_tags__(self) -> Any:
        utils, kind = sys.modules["sklearn.utils"], self._estimator_type  # Only it calls this.
        return utils.Tags(
            estimator_type=kind,
            target_tags=utils.TargetTags(required=True),
            classifier_tags=utils.ClassifierTags() if kind == "classifier" else None,
            regressor_tags=utils.RegressorTags() if kind == "regressor" else None,
            input_tags=utils.InputTags(allow_nan=True, sparse=True, string=True, categorical=True),
        )
