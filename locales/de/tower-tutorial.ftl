tower-tutorial-pull = Zieh Schicht 2 Mitte.
tower-tutorial-place = Drücke M.
