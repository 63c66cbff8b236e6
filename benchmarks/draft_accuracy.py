"""How many RFCs `opgate draft` reads right. Exits 1 below the target.

An RFC is right when the draft has exactly the labelled APIs, each with the labelled parameters in
order. A missing or an extra API makes it wrong.
"""

import argparse
import sys
from pathlib import Path

import yaml
from opgate.drafting.proposal import read_rfc

TARGET = 0.9


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rfc-dir", type=Path, required=True, help="the folder of RFCs")
    parser.add_argument("--labels", type=Path, default=Path(__file__).with_suffix(".yaml"))
    options = parser.parse_args()
    labels = yaml.safe_load(options.labels.read_text("utf-8"))
    present = [name for name in labels if (options.rfc_dir / name).is_file()]
    if not present:
        parser.error(f"{options.rfc_dir} holds none of the {len(labels)} labelled RFCs")
    right = 0
    for name in present:
        read = {
            api.name: " ".join(parameter.name for parameter in api.parameters)
            for api in read_rfc(options.rfc_dir / name).apis
        }
        right += read == labels[name]
        if read != labels[name]:
            print(f"{name}\n  labelled {labels[name]}\n  read     {read}")
    print(f"{right} of {len(present)} right; {len(labels) - len(present)} labelled RFCs not found")
    return int(right < TARGET * len(present))


if __name__ == "__main__":
    sys.exit(main())
