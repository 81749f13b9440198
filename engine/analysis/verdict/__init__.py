"""The verdict on a run, and the checks of draws that it rests on."""
