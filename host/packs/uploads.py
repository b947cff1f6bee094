from host.packs.options import LARGEST_FILE as LARGEST_FILE
