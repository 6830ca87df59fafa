class Tree
{
    public Tree left, right;
}
