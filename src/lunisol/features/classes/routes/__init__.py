"""The routes of classes."""

from lunisol.features.classes.routes import classes, handouts, pupils, sign_in, teachers

routers = (classes.router, pupils.router, handouts.router, teachers.router, sign_in.router)
