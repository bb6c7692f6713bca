import shutil

import pytest

from accessible_games.games.connect_four.build_solver import main
from accessible_games.games.connect_four.solver import MODULE

pytest.importorskip("ziglang", reason="needs the dependency group `solver`")


@pytest.mark.system
def test_the_module_rebuilds_byte_for_byte_anywhere_and_a_change_is_noticed(tmp_path):
    module, source = tmp_path / "solver.wasm", tmp_path / "solver.c"
    shutil.copy(MODULE.with_suffix(".c"), source)
    main([], module)
    assert module.read_bytes() == MODULE.read_bytes()
    main(["--check"], module)

    source.write_bytes(source.read_bytes().replace(b"LATE_STONES = ", b"LATE_STONES = 1 + "))
    with pytest.raises(SystemExit, match="does not match"):
        main(["--check"], module)
    assert module.read_bytes() == MODULE.read_bytes()
