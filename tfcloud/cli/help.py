"""The end of each command's help: what is shipped that it takes, and an example."""

from importlib.resources import files

import click

# For each command, the kinds of shipped things that it takes, and its example.
ENDINGS = {
    "tfcloud": ((), "predict LC09_L1TP_112081_20220209_20220209_02_T1.tar -o masks --quicklook"),
    "predict": (("Models",), "predict downloads/ -o masks --aoi fields.geojson --buffer 90"),
    "composite": (("Models",), "composite downloads/ -o clear.tif --aoi farm.geojson --quicklook"),
    "aggregate": ((), "aggregate masks/ --grid 1 --by season -o clouds.nc"),
    "build-records": (("Recipes",), "build-records images/ --labels labels/ --config finetune -o records"),
    "fit": (("Recipes", "Models"), "fit records --init general -o run"),
    "evaluate": (
        ("Recipes", "Models"),
        "evaluate images/ --labels labels/ --model run --split test -o report",
    ),
    "experiment": (("Experiments",), "experiment modis-bands granules/ -o bands --dry-run"),
    "export": (("Models",), "export general --format onnx --bands blue,green,red,swir16 -o general.onnx"),
    "inspect": (("Recipes", "Models"), "inspect scene.tif"),
    "demo": ((), "demo -o tfcloud-demo"),
}


def shipped(kind: str) -> list[str]:
    """The names of the shipped Models, Recipes or Experiments, as `kind` says."""
    if kind == "Models":
        return sorted(
            one.name for one in files("tfcloud.saved_models").iterdir() if (one / "card.json").is_file()
        )
    folder = files("tfcloud.configs") / "experiments" if kind == "Experiments" else files("tfcloud.configs")
    names = [one.name for one in folder.iterdir() if one.name.endswith(".yaml")]
    return sorted(name.removesuffix(".yaml") for name in names if not name.startswith("_"))


def write_ending(name: str, formatter: click.HelpFormatter) -> None:
    """Write the end of the help of the command `name` to `formatter`."""
    kinds, example = ENDINGS[name]
    for kind in kinds:
        names = shipped(kind)
        with formatter.section(kind):
            # Eight to a line, since wrapping would break a name at its hyphen.
            for start in range(0, len(names), 8):
                formatter.write(f"  {' '.join(names[start : start + 8])}\n")
    with formatter.section("Example"):
        formatter.write(f"  tfcloud {example}\n")


class Command(click.Command):
    """A command whose help has that ending."""

    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        write_ending(self.name or "", formatter)
