"""What a release promised. No expected value here may be changed."""
