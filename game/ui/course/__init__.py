"""The strategy course: a lesson for each of the expert's habits that is worth having."""
