from host.packs.reading import open_pack as open_pack
