# module drawing
"""Stands in for tkinter, turtle and a notebook's display, which need a screen: drawing does nothing."""

from __future__ import annotations

import sys
from types import ModuleType
from typing import Iterator

from .limits import wait_for_keyboard

QUESTIONS = {"textinput", "numinput", "askstring", "askinteger", "askfloat"}
# These are the names that `from turtle import *` and the like must provide.
TURTLE = """Turtle Screen Pen RawTurtle back backward begin_fill bgcolor bk bye circle clear clearscreen color
colormode delay done dot down end_fill exitonclick fd fillcolor forward goto heading hideturtle home ht left listen lt
mainloop numinput onclick onkey onkeypress onscreenclick ontimer pd pencolor pendown pensize penup pos position pu
reset right rt screensize seth setheading setpos setposition setup setx sety shape shapesize showturtle speed st stamp
textinput title tracer up update width window_height window_width write xcor ycor"""
WIDGETS = "Button Checkbutton Combobox Entry Frame Label LabelFrame Radiobutton Scale Scrollbar Spinbox Style"
TKINTER = WIDGETS + """ Tk Toplevel Canvas Listbox Menu Message OptionMenu PhotoImage Text BooleanVar DoubleVar IntVar
StringVar mainloop ACTIVE ALL BOTH BOTTOM CENTER DISABLED E END FLAT GROOVE HORIZONTAL LEFT N NE NORMAL NSEW NW RAISED
RIDGE RIGHT S SE SUNKEN SW TOP VERTICAL W X Y"""
MODULES = {"turtle": TURTLE, "tkinter": TKINTER, "tkinter.ttk": WIDGETS, "tkinter.font": "Font",
           "tkinter.messagebox": "showinfo showwarning showerror askyesno askokcancel askquestion",
           "tkinter.simpledialog": "askstring askinteger askfloat", "tkinter.filedialog": "", "tkinter.constants": "",
           "IPython": "display", "IPython.display": "clear_output display HTML Image Markdown"}


class Dummy:
    """Stands in for any window, pen or function of those modules. Every operation on it succeeds and does nothing."""

    def __init__(self, *_: object, **__: object) -> None:
        pass

    def __getattr__(self, name: str) -> object:
        if name.startswith("__"):
            raise AttributeError(name)
        return wait_for_keyboard if name in QUESTIONS else DUMMY

    def __call__(self, *_: object, **__: object) -> Dummy:
        return Dummy()

    __getitem__ = __setitem__ = __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __call__
    __truediv__ = __floordiv__ = __neg__ = __call__

    def __iter__(self) -> Iterator[object]:
        return iter(())

    def __mro_entries__(self, _: object) -> tuple[type]:
        return (Dummy,)

    def __repr__(self) -> str:
        return "<tkinter or turtle>"


DUMMY = Dummy()


def silence_drawing() -> None:
    for name, exported in MODULES.items():
        module = sys.modules[name] = ModuleType(name)
        vars(module).update(__all__=exported.split(), __path__=[], __getattr__=DUMMY.__getattr__,
                            TclError=RuntimeError, Terminator=RuntimeError)
